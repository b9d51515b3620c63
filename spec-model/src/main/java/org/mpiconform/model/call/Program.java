package org.mpiconform.model.call;

import java.util.List;

/** A straight-line program that every rank runs. Its last step is {@link Call#END}. */
public record Program(int ranks, List<Step> steps) {}
