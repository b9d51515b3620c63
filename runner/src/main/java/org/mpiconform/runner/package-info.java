/** Runs cases on targets, and turns what the probes saw into verdicts, profiles and findings. */
@NullMarked
package org.mpiconform.runner;

import org.jspecify.annotations.NullMarked;
