package org.mpiconform.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.library.Variables;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.results.json.ResultsFile;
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

    private static final Pattern SETTING = Pattern.compile("(?s)(?:--env=)?(\\w+)=(.*)");

    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        boolean terminal =
                Boolean.parseBoolean(System.getProperty("mpiconform.terminal", Boolean.toString(hasConsole())));
        // System.out would keep a failed write to itself.
        Surroundings surroundings = new Surroundings(
                writer(new FileOutputStream(FileDescriptor.out)), writer(System.err), usersEnvironment(), terminal);
        System.exit(onOwnThread(surroundings, arguments));
    }

    /** Runs a command for another program in this JVM, and returns its exit code. */
    public static int execute(List<String> arguments, Writer out, Writer err) throws InterruptedException {
        return onOwnThread(
                new Surroundings(new PrintWriter(out), new PrintWriter(err), System.getenv(), false),
                arguments.toArray(String[]::new));
    }

    private static int onOwnThread(Surroundings surroundings, String[] arguments) throws InterruptedException {
        AtomicInteger status = new AtomicInteger(Exit.INCOMPLETE);
        Thread worker =
                new Thread(null, () -> status.set(execute(surroundings, arguments)), "mpi-conform", STACK_BYTES);
        worker.setUncaughtExceptionHandler((thread, failure) -> report(surroundings, failure));
        try {
            worker.start();
            worker.join();
        } catch (OutOfMemoryError noThread) {
            report(surroundings, noThread);
        } finally {
            // If the caller is interrupted, the command ends too, and with it its ranks.
            worker.interrupt();
        }
        return status.get();
    }

    /** What the start script sets for this JVM alone must not reach the library under test. */
    private static Map<String, String> usersEnvironment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.remove(System.getProperty("mpiconform.own-variable", ""));
        return environment;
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
        Commands.all(surroundings, Arrays.stream(arguments).map(Main::recorded).toList())
                .forEach(commands::addSubcommand);
        commands.addSubcommand(new BundleCommand(surroundings))
                .addSubcommand(new CompletionCommand())
                .addSubcommand(new HelpCommand())
                .registerConverter(Edition.class, Main::edition)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(surroundings.out())
                .setErr(surroundings.err())
                .setParameterExceptionHandler((problem, given) -> usage(surroundings, problem))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(surroundings, failure));
        int status = commands.execute(arguments);
        if (surroundings.out().checkError()) {
            surroundings.complain("mpi-conform: cannot write to standard output");
            return Exit.INCOMPLETE;
        }
        surroundings.err().flush();
        return status;
    }

    /** An argument as the results show it. */
    private static String recorded(String argument) {
        Matcher setting = SETTING.matcher(argument);
        return setting.matches()
                ? argument.substring(0, setting.start(2)) + Variables.shown(setting.group(1), setting.group(2))
                : argument;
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

    private static boolean outOfMemory(Throwable failure) {
        return failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError;
    }

    private static int report(Surroundings surroundings, Throwable failure) {
        if (failure instanceof BadInput || failure instanceof InvalidPathException) {
            surroundings.complain(String.valueOf(failure.getMessage()));
            return Exit.BAD_INPUT;
        }
        if (failure instanceof CannotRun || failure instanceof ResultsFile.Unwritable) {
            surroundings.complain("mpi-conform: " + failure.getMessage());
        } else if (outOfMemory(failure)) {
            surroundings.complain("mpi-conform: Java has run out of memory or threads (" + failure.getMessage()
                    + "); raise 'ulimit -v' or 'ulimit -u', or run fewer cases with --shard");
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
