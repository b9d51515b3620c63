package org.mpiconform.cases.catalogue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseCheck;
import org.mpiconform.cases.CaseFiles;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.standard.Clause;

/** All the cases of a thorough run, the written ones first. */
public final class Catalogue {
    private static final List<String> FILES = List.of(
            "reported",
            "found",
            "corners",
            "examples",
            "bounds",
            "predefined",
            "decoding",
            "caching",
            "transfer",
            "status",
            "files",
            "windows",
            "languages",
            "collectives",
            "carriers",
            "sizes",
            "erroneous");

    private Catalogue() {}

    /** For x86-64. */
    public static List<Case> all() {
        return all(Architecture.REFERENCE);
    }

    /** The sweeps take seconds, so they are made on first use, and once. */
    public static synchronized List<Case> all(Architecture architecture) {
        return architecture.once(Catalogue.class, () -> List.copyOf(sweep(architecture)));
    }

    private static List<Case> sweep(Architecture architecture) {
        List<Case> cases = new ArrayList<>(written());
        cases.addAll(Sweep.run(
                architecture,
                PredefinedSweeps::addTo,
                ConstructorSweeps::addTo,
                StatusSweeps::addTo,
                ViewSweeps::addTo,
                AccessSweeps::addTo,
                WindowSweeps::addTo,
                FortranSweeps::addTo,
                LimitSweeps::addTo,
                OutsideBoundsSweeps::addTo,
                EmptyViewSweeps::addTo,
                SequentialSweeps::addTo,
                CollectiveSweeps::addTo,
                TopologySweeps::addTo,
                ReductionSweeps::addTo,
                OneSidedSweeps::addTo,
                MessageSweeps::addTo,
                AbiSweeps::addTo));
        CaseFiles.checkIds(cases);
        return cases;
    }

    public static List<Case> written() {
        List<Case> cases = FILES.stream()
                .map(name -> name + ".mpic")
                .flatMap(file -> CaseParser.parse(file, read(file)).stream())
                .toList();
        cases.forEach(CaseCheck::check);
        return cases;
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(Catalogue.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The clauses that the model names for a case, under any reading. */
    public static Set<Clause> clausesOf(Case each) {
        Set<Clause> clauses = EnumSet.noneOf(Clause.class);
        Program program = each.program();
        for (Trace trace : Model.REFERENCE.expect(program)) {
            trace.stop().ifPresent(stop -> clauses.addAll(stop.clauses()));
            for (int step = 0;
                    step < Math.min(trace.answers().size(), program.steps().size() - 1);
                    step++) {
                clauses.add(program.steps().get(step).call().clause());
                for (Answer answer : trace.answers().get(step)) {
                    clauses.addAll(answer.grounds());
                    Stream.concat(answer.outputs().stream(), Stream.ofNullable(answer.error()))
                            .forEach(allowed -> clauses.addAll(allowed.clauses()));
                }
            }
        }
        return clauses;
    }
}
