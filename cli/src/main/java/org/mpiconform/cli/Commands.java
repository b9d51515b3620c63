package org.mpiconform.cli;

import java.util.List;

/** The commands, in the order of the help. */
final class Commands {
    private Commands() {}

    static List<Object> all(Surroundings surroundings, List<String> commandLine) {
        return List.of(
                new RunCommand(surroundings, commandLine),
                new CheckCommand(surroundings, commandLine),
                new RecorderCommand(surroundings),
                new FuzzCommand(surroundings, commandLine),
                new JudgeCommand(surroundings, commandLine),
                new ReportCommand(surroundings),
                new EvidenceCommand(surroundings),
                new ReproCommand(surroundings),
                new IssueCommand(surroundings),
                new HistoryCommand(surroundings),
                new BaselineCommand(surroundings),
                new DiffCommand(surroundings),
                new ExplainCommand(surroundings),
                new ListCommand(surroundings));
    }
}
