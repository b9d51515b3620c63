/** What is particular to a language interface (chapter 19). */
@NullMarked
package org.mpiconform.model.language;

import org.jspecify.annotations.NullMarked;
