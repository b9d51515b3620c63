package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.platform.FortranKind;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.results.Omissible;

/**
 * What the probe measured, with the types by name.
 *
 * @param layouts may have types that only a later version knows
 */
public record RecordedPlatform(
        boolean littleEndian,
        Map<String, Layout> layouts,
        List<FortranKind> fortranKinds,
        @Omissible String withoutFortran,
        List<String> absent,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, Long> constants) {
    static RecordedPlatform of(Platform platform) {
        Map<String, Layout> layouts = new LinkedHashMap<>();
        platform.layouts().forEach((type, layout) -> layouts.put(type.name(), layout));
        return new RecordedPlatform(
                platform.littleEndian(),
                layouts,
                platform.kinds(),
                platform.withoutFortran(),
                List.copyOf(platform.absent()),
                new TreeMap<>(platform.constants()));
    }

    /** As much of it as this version's model knows. */
    Platform known() {
        Map<Named, Layout> known = new EnumMap<>(Named.class);
        layouts.forEach((name, layout) -> Named.withSymbol(name).ifPresent(type -> known.put(type, layout)));
        if (Stream.concat(known.values().stream(), fortranKinds.stream().map(FortranKind::layout))
                .anyMatch(layout -> layout.size() == 0 || layout.alignment() == 0)) {
            throw new BadInput("a size or an alignment is zero");
        }
        Platform platform =
                new Platform(known, fortranKinds, withoutFortran, littleEndian, new LinkedHashSet<>(absent), constants);
        platform.unmeasuredInteger().ifPresent(type -> {
            throw new BadInput("the platform lacks the layout of " + type);
        });
        return platform;
    }
}
