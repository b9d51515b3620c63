package org.mpiconform.cases.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cases.Texts.parseBody;
import static org.mpiconform.cases.Texts.parseOne;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Statement;

class UnderlyingTest {
    private static List<String> work(String... lines) {
        List<Case> cases = Underlying.of(parseBody(lines));
        assertThat(cases).extracting(Case::id).doesNotHaveDuplicates();
        return cases.stream()
                .map(each -> parseOne(each.text()).statements().stream()
                        .map(Statement::code)
                        .collect(Collectors.joining("; ")))
                .toList();
    }

    @Test
    void eachBufferOfACallIsPackedAndUnpacked() {
        assertThat(work("ranks 2", "w = win_create(64, 1)", "put(2, INT, per_rank(1, 0), 0, 1, dup(2INT), w)"))
                .containsExactly("pack(2, INT)", "unpack(2, INT)", "pack(1, dup(2INT))", "unpack(1, dup(2INT))");
    }

    @Test
    void anAccessConvertsOnlyInExternal32() {
        String open = "f = file_open(RDWR, 8)";
        assertThat(work(open, "file_read(f, 2, INT)", "file_read_all(f, 1, INT)", "file_write(f, 1, INT)"))
                .containsExactlyInAnyOrder("unpack(2, INT)", "unpack(1, INT)", "pack(1, INT)");
        assertThat(work(open, "file_set_view(f, 0, INT, INT, \"external32\")", "file_iread(f, 2, INT)"))
                .containsExactly("unpack_external(2, INT)");
    }

    @Test
    void theElementsOfAnAccessAreCountedAsThoseOfAMessage() {
        assertThat(work("f = file_open(RDWR, 8)", "get_elements(file_read(f, 1, 2INT), 2INT)"))
                .contains("s = sendrecv(1, 2INT, 1, 2INT); get_elements(s, 2INT)");
    }

    @Test
    void nothingLiesUnderTheWorkItself() {
        assertThat(work("unpack(1, INT)")).isEmpty();
        assertThat(work("get_elements(sendrecv(1, INT, 1, INT), INT)"))
                .containsExactly("pack(1, INT)", "unpack(1, INT)");
    }
}
