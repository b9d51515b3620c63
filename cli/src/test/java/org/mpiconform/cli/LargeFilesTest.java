package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Machine;

/** Files and accesses that are observed by digests, with both probes. */
class LargeFilesTest {
    private static final String FAULTS = "src/test/resources/org/mpiconform/cli/large-files.c";

    private static final String UNUSUAL = """
            case holes-in-a-new-file
              f = file_open([RDWR, CREATE], 0)
              file_set_view(f, 3, INT, vector(5, 30, 70, INT), "native")
              file_write(f, 2100000, INT)
              file_set_view(f, 0, BYTE, BYTE, "native")
              file_read_at(f, 0, 2100000, CHAR)
              file_set_size(f, 1000001)
              file_set_size(f, 2000000)
              file_write_at(f, 7, 3, SHORT)
            case padding-and-logicals
              f = file_open(RDWR, 100)
              file_write_at(f, 50, 1, hvector(3, 2, 4294967296, LONG_DOUBLE))
              file_read_at(f, 50, 1, hvector(4, 1, -4294967296, C_LONG_DOUBLE_COMPLEX))
              file_write_at(f, 5, 30, C_BOOL)
              file_read_at(f, 5, 30, C_BOOL)
            case race
              ranks 2
              f = file_open(RDWR, 100)
              file_write_shared(f, 1100000, INT)
              file_seek_shared(f, 0, SEEK_SET)
              file_read_shared(f, 1100000, INT)
            case sparse
              f = file_open(RDWR, 536990000)
              file_set_size(f, 536989999)
              file_write_at(f, 300000000, 3, INT)
              file_read_at(f, 299000000, 2100000, CHAR)
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"java", "mpich"})
    void unusualAccessesPass(String library) {
        if (!library.equals("java")) {
            Machine.THIS.require(library);
        }
        Cli cli = new Cli(folder);
        cli.run("--impl", library, "--timeout=20", cli.cases(UNUSUAL)).exits(0);

        assertThat(cli.results().verdicts().values()).hasSize(4).containsOnly("pass");
    }

    @ParameterizedTest(name = "{0}")
    @EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
    @CsvSource(
            delimiter = '|',
            value = {
                "wrong-value | 0 | file_write_at(f, 0, 2200000, INT) | file bytes 4390912 to 4407295 should hold",
                "stray-write | 8000000000 | file_write_at(f, 1500000000, 1, INT) | file byte 1705032704 should stay",
                "shifted-read | 9000000 | file_read_at(f, 0, 2200000, INT) | bytes 0 to 16383 should hold",
                "overrun | 9000000 | file_read_at(f, 0, 2200000, INT) | byte 8800000 should stay untouched"
            })
    void wrongDataIsAViolationWithAPlace(String fault, long size, String access, String note) throws Exception {
        Path shim = folder.resolve("large-files.so");
        RealLibrary.named("mpich", folder).compile(List.of("-shared", "-fPIC", FAULTS, "-o", shim.toString()));
        Cli cli = new Cli(folder);
        String cases = "case mine\nf = file_open(RDWR, %d)\nfile_set_view(f, 0, INT, INT, \"native\")\n%s"
                .formatted(size, access);
        cli.run("--impl=mpich", "--env=LD_PRELOAD=" + shim, "--env=FAULT=" + fault, "--timeout=20", cli.cases(cases))
                .exits(1);

        assertThat(text(cli.results().observation("mine", "violation"), "note")).startsWith(note);
    }
}
