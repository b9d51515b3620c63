/**
 * The standard's formulas for type maps and views, written out entry by entry. This is the specification: the rest of the
 * model computes the same from compressed forms, shares no code with it, and is tested against it.
 */
@NullMarked
package org.mpiconform.model.definition;

import org.jspecify.annotations.NullMarked;
