package org.mpiconform.runner.preflight;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Step;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.OwnCases;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.text.Page;

/** Something that a site's configuration can take away from a library, with its plainest use. */
public enum Facility {
    MESSAGES("messages", "check the library's transports"),
    FILES("files", "give --io-dir a folder that all ranks see"),
    SHARED_POINTERS("shared file pointers", "give --io-dir a folder on a file system that has locks"),
    CREATED_WINDOWS("created windows", Facility.ONE_SIDED),
    ALLOCATED_WINDOWS("allocated windows", Facility.ONE_SIDED),
    SHARED_WINDOWS("shared windows", Facility.ONE_SIDED),
    DYNAMIC_WINDOWS("dynamic windows", Facility.ONE_SIDED);

    private static final String ONE_SIDED =
            "check which one-sided components the library is set to use; --env can choose others";

    private final String title;
    private final String remedy;

    Facility(String title, String remedy) {
        this.title = title;
        this.remedy = remedy;
    }

    /** The plainest use. */
    public Case trial(int ranks) {
        return CaseParser.parse(
                        "preflight",
                        "case " + OwnCases.id("preflight/" + title.replace(' ', '-'), ranks)
                                + "\ntitle The plainest use of " + title + "\nranks " + ranks + "\n"
                                + statements(ranks))
                .get(0);
    }

    private String statements(int ranks) {
        String offsets = IntStream.range(0, ranks)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", ", "per_rank(", ")"));
        return switch (this) {
            case MESSAGES -> "sendrecv(1, INT, 1, INT)";
            case FILES ->
                "f = file_open(RDWR, 64); file_write_at(f, " + offsets + ", 1, BYTE); file_read_at(f, 0, 1, BYTE)";
            case SHARED_POINTERS -> "f = file_open(RDWR, 64); file_write_shared(f, 1, BYTE)";
            case CREATED_WINDOWS -> "win_create(64, 1)";
            case ALLOCATED_WINDOWS -> "win_allocate(64, 1)";
            case SHARED_WINDOWS -> "win_allocate_shared(64, 1, comm_split_type())";
            case DYNAMIC_WINDOWS -> "win_create_dynamic()";
        };
    }

    /** Wrong data is no matter of configuration, and is left for the cases to find. */
    public static Optional<String> failureIn(CaseResult trial) {
        return trial.observations().stream()
                .filter(each -> each.step().call() != Call.END
                        && (each.failure().isPresent() || each.seen() instanceof Outcome.Skipped))
                .map(each -> each.seen() instanceof Outcome.Skipped skipped ? skipped.reason() : each.observed())
                .findFirst();
    }

    /**
     * A site's configuration can make a library refuse, or wait for ever. It is no reason to crash, though a library may
     * end the program on purpose where a file system has no locks.
     */
    public boolean crashesIn(CaseResult trial) {
        return trial.with(Verdict.VIOLATION).stream()
                .flatMap(each -> each.failure().stream())
                .anyMatch(failed -> failed.how() == Outcome.How.CRASH
                        && !(this == SHARED_POINTERS && failed.detail().equals("exit")));
    }

    /** Why the cases that need this are not run. */
    public String loss(int ranks, String failure, boolean violation) {
        return "the plainest use of " + title + " on " + Page.counted(ranks, "rank") + " fails with " + failure
                + (violation ? ", which is a violation" : "; " + remedy);
    }

    public String warning(String loss) {
        return title.toUpperCase(Locale.ROOT) + " NOT TESTED: " + loss;
    }

    boolean isNeededBy(Step step, int ranks) {
        Call call = step.call();
        return switch (this) {
            case MESSAGES -> ranks > 1 || call.sendsMessages();
            case FILES -> call.usesFile();
            case SHARED_POINTERS -> call.usesSharedPointer();
            case CREATED_WINDOWS -> call == Call.WIN_CREATE;
            case ALLOCATED_WINDOWS -> call == Call.WIN_ALLOCATE;
            case SHARED_WINDOWS -> call == Call.WIN_ALLOCATE_SHARED;
            case DYNAMIC_WINDOWS -> call == Call.WIN_CREATE_DYNAMIC;
        };
    }
}
