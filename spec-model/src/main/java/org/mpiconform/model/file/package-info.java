/** Files, views, file pointers and data access (chapter 14). */
@NullMarked
package org.mpiconform.model.file;

import org.jspecify.annotations.NullMarked;
