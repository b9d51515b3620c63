package org.mpiconform.cli;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.json.ResultsFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. No exception reaches the user as a stack trace. */
@Command(
        name = "mpi-conform",
        description = "Judges MPI libraries by an executable model of the standard.",
        mixinStandardHelpOptions = true,
        version = "mpi-conform " + Main.VERSION,
        scope = ScopeType.INHERIT,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:no violation, or no change since the baseline",
            "1:a library violates the standard, or departs from the baseline",
            "2:bad usage or input",
            "3:the run is incomplete"
        })
public final class Main {
    static final String VERSION = "0.1.0";

    /** The model recurses over nested types; this holds the deepest that a case may have many times over. */
    private static final long STACK_BYTES = 64L << 20;

    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        boolean terminal =
                Boolean.parseBoolean(System.getProperty("mpiconform.terminal", Boolean.toString(hasConsole())));
        Surroundings surroundings = new Surroundings(writer(System.out), writer(System.err), System.getenv(), terminal);
        AtomicInteger status = new AtomicInteger(Exit.INCOMPLETE);
        Thread worker =
                new Thread(null, () -> status.set(execute(surroundings, arguments)), "mpi-conform", STACK_BYTES);
        worker.setUncaughtExceptionHandler((thread, failure) -> report(surroundings, failure));
        worker.start();
        worker.join();
        System.exit(status.get());
    }

    /** Only a guess, for a jar that is run without the script, which knows. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8)));
    }

    static int execute(Surroundings surroundings, String... arguments) {
        CommandLine commands = new CommandLine(new Main());
        Commands.all(surroundings, List.of(arguments)).forEach(commands::addSubcommand);
        commands.addSubcommand(new BundleCommand(surroundings))
                .addSubcommand(new CompletionCommand())
                .registerConverter(Edition.class, Main::edition)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(surroundings.out())
                .setErr(surroundings.err())
                .setParameterExceptionHandler((problem, given) -> usage(surroundings, problem))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(surroundings, failure));
        int status = commands.execute(arguments);
        surroundings.out().flush();
        surroundings.err().flush();
        return status;
    }

    private static Edition edition(String typed) {
        return Edition.numbered(typed.replaceFirst("(?i)^mpi-?", "").replaceFirst("^(\\d)$", "$1.0"))
                .orElseThrow(
                        () -> new CommandLine.TypeConversionException("expected 3.1, 4.0, 4.1 or 5.0, found " + typed));
    }

    private static int usage(Surroundings surroundings, CommandLine.ParameterException problem) {
        surroundings.complain("mpi-conform: " + problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, surroundings.err());
        surroundings.complain(
                "'" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help' shows the usage.");
        return Exit.BAD_INPUT;
    }

    private static int report(Surroundings surroundings, Throwable failure) {
        if (failure instanceof BadInput || failure instanceof InvalidPathException) {
            surroundings.complain(String.valueOf(failure.getMessage()));
            return Exit.BAD_INPUT;
        }
        if (failure instanceof CannotRun || failure instanceof ResultsFile.Unwritable) {
            surroundings.complain("mpi-conform: " + failure.getMessage());
        } else {
            String where = Arrays.stream(failure.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("org.mpiconform"))
                    .findFirst()
                    .map(frame -> " in " + frame.getFileName() + ":" + frame.getLineNumber())
                    .orElse("");
            surroundings.complain("mpi-conform: internal error" + where + ": " + failure
                    + "; please report it with the command that you ran");
        }
        return Exit.INCOMPLETE;
    }
}
