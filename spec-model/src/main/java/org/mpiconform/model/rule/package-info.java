/** What a rule of the model is given, and what it answers. */
@NullMarked
package org.mpiconform.model.rule;

import org.jspecify.annotations.NullMarked;
