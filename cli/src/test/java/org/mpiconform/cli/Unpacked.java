package org.mpiconform.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** The real start script over a copy of the classes under test, which any user can read. Tests run before there is a jar. */
final class Unpacked {
    private Unpacked() {}

    /** Returns the script. */
    static Path into(Path folder) throws IOException, InterruptedException {
        Path lib = Files.createDirectories(folder.resolve("lib"));
        List<String> entries = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(":")) {
            if (Files.exists(Path.of(entry))) {
                String name = entries.size() + (Files.isDirectory(Path.of(entry)) ? "/" : ".jar");
                RealLibrary.succeed(List.of("cp", "-R", entry, lib.resolve(name).toString()));
                entries.add(name);
            }
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", entries));
        new JarOutputStream(Files.newOutputStream(lib.resolve("mpi-conform.jar")), manifest).close();
        Path script = Files.createDirectories(folder.resolve("bin")).resolve("mpi-conform");
        Files.copy(Path.of("src/main/dist/bin/mpi-conform"), script);
        RealLibrary.succeed(List.of("chmod", "-R", "a+rX", folder.toString()));
        RealLibrary.succeed(List.of("chmod", "a+x", script.toString()));
        return script;
    }
}
