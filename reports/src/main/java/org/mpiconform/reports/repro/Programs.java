package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.report.Reproducer;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.text.Page;

/** Writes cases and findings as programs. Each method but {@link #program} throws {@link BadInput} if it cannot. */
public final class Programs implements Reproducer {
    private static final int LONGEST = 200;

    /** A program that checks every answer that the model fixes. */
    public static Block.Listing of(Case subject, Model model) {
        List<String> about = List.of(
                subject.id() + (subject.title().isEmpty() ? "" : ": " + subject.title()),
                "Expects the answers of " + model.edition()
                        + (model.platform().equals(ReferencePlatform.X86_64)
                                ? " on x86-64 Linux."
                                : " on the platform of the results."));
        return write(new Subject(subject, model, null), Recurrence.ALWAYS, about, "");
    }

    /** A program that checks the observation that shows a fault. */
    public static Block.Listing of(RecordedFinding finding, Tested tested) {
        List<String> about = new ArrayList<>(List.of(finding.summary() + "."));
        if (finding.blames() == Finding.Blame.TOOLCHAIN) {
            about.add("It fails only with the Fortran compiler and flags that were tested; build it with those.");
        }
        if (finding.confirmed() == Finding.Confirmation.INTERMITTENT) {
            about.add("The failure is intermittent"
                    + (finding.recurrence().runs() > 0
                            ? " (seen "
                                    + Recurrence.atRate(
                                                    finding.recurrence().failed(),
                                                    finding.recurrence().runs())
                                            .phrase()
                                    + ")"
                            : "")
                    + ", so a run in which it does not show proves nothing.");
        }
        if (finding.shown().isCrashWhileFreeing()) {
            about.add("An earlier call may have damaged memory; if so, the crash can also come sooner.");
        }
        return of(
                finding.smallest(),
                finding.shown(),
                finding.observations(),
                finding.recurrence(),
                blamed(finding, tested),
                finding.settings(),
                about);
    }

    private static Block.Listing of(
            CaseText text,
            RecordedObservation shown,
            List<RecordedObservation> all,
            Recurrence recurrence,
            Tested tested,
            List<String> settings,
            List<String> title) {
        Subject subject = new Subject(text.parse("the results"), tested.model(), shown);
        subject.narrowBy(all);
        List<String> about = new ArrayList<>(title);
        boolean brief = shown.value().filter(Value.Items.class::isInstance).isEmpty();
        about.add("Seen with " + tested.described() + (brief ? ": " + Page.shortened(shown.observed(), LONGEST) : "")
                + ".");
        if (tested.setup().containsKey("abi")) {
            about.add("Build it for the standard ABI: use mpicc_abi in place of mpicc.");
        }
        return write(
                subject,
                recurrence,
                about,
                tested.launchSettings()
                        + settings.stream()
                                .filter(word -> word.matches("\\w+=[\\w-]+"))
                                .map(word -> word + " ")
                                .collect(Collectors.joining()));
    }

    private static Tested blamed(RecordedFinding finding, Tested tested) {
        return finding.blames() == Finding.Blame.BINDING ? tested : tested.judgedBy(inC(tested.model()));
    }

    static Subject subjectOf(RecordedFinding finding, Tested tested) {
        Subject subject = new Subject(
                finding.smallest().parse("the results"), blamed(finding, tested).model(), finding.shown());
        subject.narrowBy(finding.observations());
        return subject;
    }

    /** The same library without the binding through which it was tested. */
    private static Model inC(Model model) {
        Platform bound = model.platform();
        Map<String, Long> constants = new HashMap<>(bound.constants());
        constants.remove("JAVA_BINDING");
        return new Model(
                new Platform(
                        bound.layouts(),
                        bound.kinds(),
                        bound.withoutFortran(),
                        bound.littleEndian(),
                        bound.absent(),
                        constants),
                model.edition(),
                model.rulings());
    }

    private static Block.Listing write(Subject subject, Recurrence recurrence, List<String> about, String settings) {
        String launch = settings + "mpiexec -n " + subject.ranks();
        if (!recurrence.equals(Recurrence.ALWAYS) && subject.isInC()) {
            return new Block.Listing("c", CRecurrence.of(subject, recurrence, about, launch));
        }
        if (!recurrence.after().isEmpty()) {
            throw subject.unwritable("it needs earlier calls, which are written only in C");
        }
        if (subject.model.platform().isJavaBinding()
                || subject.steps().stream().anyMatch(step -> step.binding() == Binding.JAVA)) {
            return new Block.Listing("java", new JavaSource(subject).program(about, launch));
        }
        if (subject.steps().stream().anyMatch(step -> step.binding().isFortran())) {
            return new Block.Listing("fortran", new FortranSource(subject).program(about, launch));
        }
        return new Block.Listing("c", CSource.of(subject, false).program(about, launch));
    }

    @Override
    public Optional<Block.Listing> program(CaseText subject, RecordedObservation shown, Tested tested) {
        return ifWritable(() -> of(
                subject,
                shown,
                List.of(),
                Recurrence.ALWAYS,
                tested,
                List.of(),
                List.of("Prints an answer on which the readings of the standard differ.")));
    }

    @Override
    public Optional<Block.Listing> program(RecordedFinding finding, Tested tested) {
        return ifWritable(() -> of(finding, tested));
    }

    private static Optional<Block.Listing> ifWritable(Supplier<Block.Listing> writer) {
        try {
            return Optional.of(writer.get());
        } catch (BadInput unwritable) {
            return Optional.empty();
        }
    }
}
