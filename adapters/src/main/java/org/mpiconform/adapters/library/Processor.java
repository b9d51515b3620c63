package org.mpiconform.adapters.library;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The processors for which Debian's libraries can be set up. */
public enum Processor {
    X86_64("x86_64", "amd64", "x86_64"),
    I386("i386", "i386", "i686"),
    AARCH64("aarch64", "arm64", "aarch64"),
    PPC64LE("ppc64le", "ppc64el", "powerpc64le"),
    S390X("s390x", "s390x", "s390x");

    private static final String SYSTEM = "-linux-gnu";

    private final String word;
    private final String inDebian;
    private final String inGnu;

    Processor(String word, String inDebian, String inGnu) {
        this.word = word;
        this.inDebian = inDebian;
        this.inGnu = inGnu;
    }

    /** By the name that Linux, Debian or the GNU tools have for it. */
    public static Optional<Processor> named(String name) {
        return Arrays.stream(values())
                .filter(each -> Stream.of(each.word, each.inDebian, each.inGnu).anyMatch(name::equalsIgnoreCase))
                .findFirst();
    }

    public static Optional<Processor> ofThisMachine() {
        return named(System.getProperty("os.arch"));
    }

    public String word() {
        return word;
    }

    String inDebian() {
        return inDebian;
    }

    /** The folder of its libraries under {@code /usr/lib}. */
    String multiarch() {
        return (this == I386 ? word : inGnu) + SYSTEM;
    }

    public boolean isThisMachines() {
        return ofThisMachine().equals(Optional.of(this));
    }

    /** What the names of its compilers start with. */
    String compilerPrefix() {
        return isThisMachines() ? "" : inGnu + SYSTEM + "-";
    }

    /** Empty if this machine runs its programs by itself. */
    Optional<String> emulator() {
        boolean runs = isThisMachines() || (this == I386 && X86_64.isThisMachines());
        return runs ? Optional.empty() : Optional.of("qemu-" + word);
    }

    /** Whether programs for the two store integers and pointers alike. */
    boolean isLike(Processor other) {
        return this == other || Collections.disjoint(List.of(this, other), List.of(I386, S390X));
    }

    /** Debian's packages of its compilers and its emulator. */
    List<String> packages() {
        String suffix = "-" + inGnu.replace('_', '-') + SYSTEM;
        Stream<String> compilers = isThisMachines()
                ? Stream.of("gcc", "gfortran")
                : Stream.of("gcc" + suffix, "gfortran" + suffix, "libc6-dev-" + inDebian + "-cross");
        return Stream.concat(compilers, emulator().stream().map(name -> "qemu-user"))
                .toList();
    }
}
