package org.mpiconform.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What experiments have shown about the cause of a finding. Results of release 0.1.0 have none of it.
 *
 * @param reach null where it is not known
 * @param trigger in words, each thing that the smallest case needs in order to fail
 * @param involves the calls, constructors, basic types and representations that the fault needs, by their names in C
 * @param workaround a change that means the same, and with which the smallest case passed
 * @param crashSite the library's file, and the offset in it of the instruction that crashed
 * @param also the titles of the other ways in which the same cause shows
 */
public record Diagnosis(
        @JsonSetter(nulls = Nulls.SET) @Nullable Reach reach,
        @Omissible List<String> trigger,
        @Omissible List<String> involves,
        @Omissible String workaround,
        @Omissible String crashSite,
        @Omissible List<String> also) {
    public static final Diagnosis NONE = new Diagnosis(null, List.of(), List.of(), "", "", List.of());

    /** Which types can meet the trigger. */
    public enum Reach {
        /** Types that programs commonly build. */
        ORDINARY,
        /** Only such as an empty type, a negative extent or misaligned entries. */
        CORNER
    }

    /** False where the reach is not known. */
    public boolean needsCorner() {
        return reach == Reach.CORNER;
    }
}
