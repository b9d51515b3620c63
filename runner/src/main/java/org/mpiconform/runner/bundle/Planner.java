package org.mpiconform.runner.bundle;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.mpiconform.adapters.protocol.Fingerprint;
import org.mpiconform.adapters.protocol.Transcript;
import org.mpiconform.cases.Architecture;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.model.standard.Edition;

/** Plans the memory of a bundle's cases before the library can be asked about its platform. */
public final class Planner {
    public static final Planner USUAL = new Planner(List.of());

    private static final int DIGEST_LENGTH = 12;

    private final List<String> greeting;
    private final Model model;

    /** For the platform that a greeting describes; with none, for x86-64 Linux. */
    Planner(List<String> greeting) {
        this.greeting = greeting;
        this.model = new Model(
                        greeting.isEmpty()
                                ? ReferencePlatform.X86_64
                                : Transcript.greeting(greeting).platform(),
                        Edition.LATEST)
                .with(Capacity.USUAL);
    }

    public Architecture architecture() {
        return Architecture.like(model.platform());
    }

    List<String> greeting() {
        return greeting;
    }

    public Script script(Program program) {
        return model.script(program);
    }

    /** The requests of each rank, with a semicolon for each line break. */
    static List<String> requests(Script script) {
        return IntStream.range(0, script.program().ranks())
                .mapToObj(rank -> String.join(";", Transcript.requests(script, rank)))
                .toList();
    }

    /** Tells whether this version of the program plans a case as the one that made the bundle did. */
    public static String digest(Script script) {
        return digest(IntStream.range(0, script.program().ranks())
                .mapToObj(rank -> Fingerprint.of(script, rank))
                .toList());
    }

    static String digest(List<String> lines) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256")
                    .digest(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest).substring(0, DIGEST_LENGTH);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
