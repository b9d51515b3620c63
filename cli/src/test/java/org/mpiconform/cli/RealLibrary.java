package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.mpiconform.cli.needs.Machine;
import tools.jackson.databind.JsonNode;

/** The programs of an installed library, for tests that compile something with it. */
record RealLibrary(String mpicc, String mpiexec) {
    private static final String FAULTS = "src/test/resources/org/mpiconform/cli/faults.c";
    private static final Map<String, RealLibrary> KNOWN = new ConcurrentHashMap<>();

    /** Skips the test if the library is missing. */
    static RealLibrary named(String name, Path folder) {
        Machine.THIS.require(name);
        return KNOWN.computeIfAbsent(name, unknown -> {
            Cli cli = new Cli(folder.resolve("first-run"));
            cli.run("--impl", name, cli.cases("case any\ntype_size(INT)")).exits(0);
            JsonNode target = cli.results().only("target");
            return new RealLibrary(
                    text(target, "setup/mpicc"), text(target, "setup/launcher").split(" ")[0]);
        });
    }

    void compile(List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(mpicc, "-std=c99", "-Wall", "-Wextra", "-Werror"));
        command.addAll(arguments);
        succeed(command);
    }

    /** The command that starts a program on this machine alone, over shared memory. */
    List<String> launching(int ranks, String... program) {
        List<String> command = new ArrayList<>(List.of(("env UCX_TLS=self,sm HYDRA_IFACE=lo HYDRA_LAUNCHER=fork"
                        + " OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1"
                        + " OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo")
                .split(" ")));
        command.addAll(List.of(mpiexec, "-n", Integer.toString(ranks)));
        command.addAll(List.of(program));
        return command;
    }

    /** The setting that puts one of the faults of {@code faults.c} between the probe and the library. */
    String preloading(String fault, Path folder) throws IOException, InterruptedException {
        Path shim = folder.resolve("fault.so");
        compile(List.of("-DFAULT=" + fault, "-shared", "-fPIC", FAULTS, "-o", shim.toString()));
        return "LD_PRELOAD=" + shim;
    }

    /** The setting that puts {@code unruly.c} between the probe and the library. */
    String unruly(Path folder) throws IOException, InterruptedException {
        Path shim = folder.resolve("unruly.so");
        compile(List.of("-shared", "-fPIC", "src/test/resources/org/mpiconform/cli/unruly.c", "-o", shim.toString()));
        return "LD_PRELOAD=" + shim;
    }

    /** The options that put one of the faults of {@code regressions.c} between the probe and the library. */
    List<String> regressing(String fault, Path folder) throws IOException, InterruptedException {
        Path shim = folder.resolve("regressions.so");
        compile(List.of("-shared", "-fPIC", FAULTS.replace("faults", "regressions"), "-o", shim.toString()));
        return List.of("--env=LD_PRELOAD=" + shim, "--env=FAULT=" + fault, "--env=MARK=" + folder.resolve("mark"));
    }

    /**
     * Installs a build of this library with a fault, and without Fortran. The fault is linked statically, so it changes
     * only when the probe is built again.
     */
    void install(String fault, Path prefix) throws IOException, InterruptedException {
        Path lib = Files.createDirectories(prefix.resolve("lib"));
        String object = lib.resolve("fault.o").toString();
        compile(List.of("-DFAULT=" + fault, "-c", "-fPIC", FAULTS, "-o", object));
        succeed(List.of("ar", "rcs", lib.resolve("libfault.a").toString(), object));
        if (!Files.exists(prefix.resolve("bin"))) {
            script(prefix.resolve("bin/mpicc"), "exec '" + mpicc + "' \"$@\" '-L" + lib + "' -lfault");
            script(prefix.resolve("bin/mpiexec"), "exec '" + mpiexec + "' \"$@\"");
        }
    }

    static void script(Path file, String line) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + line + "\n").toFile().setExecutable(true);
    }

    static void succeed(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", command, printed).isZero();
    }
}
