package org.mpiconform.cases;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A file that was written for format 1 keeps loading. */
class FormatOneTest {
    @Test
    void theSampleLoadsWhole() {
        assertThat(Texts.sample())
                .extracting(each -> each.id() + " " + each.statements().size())
                .startsWith(
                        "sample/constructors 14",
                        "sample/predefined 6",
                        "sample/queries 9",
                        "sample/large-counts 5",
                        "sample/addresses 5",
                        "sample/caching 12",
                        "sample/packing 7",
                        "sample/status 11",
                        "sample/pasted 4",
                        "sample/erroneous 1");
    }
}
