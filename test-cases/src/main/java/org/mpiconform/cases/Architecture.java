package org.mpiconform.cases;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.mpiconform.model.Model;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.standard.Edition;

/**
 * The platform for which cases are generated and shrunk. Only how it lays out the types of C counts, so all libraries of
 * one processor get the same cases. There is one instance for each such layout, and it keeps what has been made for it.
 */
public final class Architecture {
    private static final Map<Map<Named, Layout>, Architecture> KNOWN = new ConcurrentHashMap<>();

    public static final Architecture REFERENCE = like(ReferencePlatform.X86_64);

    private final Model model;
    private final Map<Object, Object> kept = new ConcurrentHashMap<>();

    private Architecture(Map<Named, Layout> layouts) {
        Platform usual = ReferencePlatform.X86_64;
        this.model = new Model(
                new Platform(layouts, usual.kinds(), "", usual.littleEndian(), usual.absent(), usual.constants()),
                Edition.LATEST);
    }

    public static Architecture like(Platform platform) {
        Map<Named, Layout> layouts = new EnumMap<>(ReferencePlatform.X86_64.layouts());
        platform.layouts().forEach((type, layout) -> {
            if (!type.isFortran() && !platform.isJavaBinding()) {
                layouts.put(type, layout);
            }
        });
        return KNOWN.computeIfAbsent(layouts, Architecture::new);
    }

    public Model model() {
        return model;
    }

    /** Empty for a type that gfortran lacks. */
    public Optional<Layout> layout(Named type) {
        return model.platform().layout(type);
    }

    public int size(Named type) {
        return layout(type).map(Layout::size).orElse(type.externalSize());
    }

    /** What {@code making} gave when it was first asked for under that key. */
    @SuppressWarnings("unchecked") // A key is only ever used with one type.
    public <T> T once(Object key, Supplier<T> making) {
        // Making one thing may ask for another, which computeIfAbsent forbids.
        Object known = kept.get(key);
        if (known == null) {
            T made = making.get();
            known = Objects.requireNonNullElse(kept.putIfAbsent(key, made), made);
        }
        return (T) known;
    }
}
