package org.mpiconform.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mpi-conform help}. */
@Command(
        name = "help",
        description = "Shows the usage of a command.",
        footerHeading = "%nExamples:%n",
        footer = "  mpi-conform help run")
final class HelpCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(arity = "0..1", paramLabel = "COMMAND", description = "Default: a list of the commands.")
    private @Nullable String name;

    @Override
    public Integer call() {
        CommandLine all = spec.root().commandLine();
        CommandLine asked = name == null ? all : all.getSubcommands().get(name);
        if (asked == null) {
            throw new BadInput("mpi-conform: there is no command " + name
                    + Spelling.suggestion(
                            String.valueOf(name),
                            List.copyOf(all.getSubcommands().keySet())));
        }
        asked.usage(all.getOut());
        return Exit.OK;
    }
}
