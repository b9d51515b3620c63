/** The predefined types, and what compilers decide about them. */
@NullMarked
package org.mpiconform.model.platform;

import org.jspecify.annotations.NullMarked;
