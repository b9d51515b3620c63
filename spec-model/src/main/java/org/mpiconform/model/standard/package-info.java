/** The standard as a document: its editions, sections, clauses, and the questions that it leaves open. */
@NullMarked
package org.mpiconform.model.standard;

import org.jspecify.annotations.NullMarked;
