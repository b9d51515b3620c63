package org.mpiconform.model.rule;

/** What the model says of one step on one rank. */
public sealed interface Expectation permits Answer, Stop {}
