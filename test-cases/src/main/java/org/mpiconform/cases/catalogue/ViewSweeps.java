package org.mpiconform.cases.catalogue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Shape of view, crossed with offsets, the place of the file's end, what is asked of the view, and the representation. */
final class ViewSweeps {
    private static final List<String> BASICS = List.of(
            "CHAR",
            "SHORT",
            "INT",
            "LONG",
            "UNSIGNED_LONG",
            "LONG_LONG_INT",
            "FLOAT",
            "DOUBLE",
            "LONG_DOUBLE",
            "WCHAR",
            "C_BOOL",
            "C_DOUBLE_COMPLEX",
            "AINT",
            "BYTE",
            "2INT");
    private static final List<Corner> SCALED = Corner.named(
            "contiguous.three",
            "vector.plain",
            "indexed.plain",
            "indexed-block.plain",
            "subarray.c",
            "darray.cyclic-tail",
            "dup.plain",
            "resized.wider");

    private final Sweep sweep;

    private ViewSweeps(Sweep sweep) {
        this.sweep = sweep;
    }

    static void addTo(Sweep sweep) {
        ViewSweeps sweeps = new ViewSweeps(sweep);
        for (ViewShape shape : ViewShape.ALL) {
            sweeps.offsets(shape);
            sweeps.pointersKeptAndReset(shape);
            sweeps.returned(shape);
            shape.ends(sweep).forEach((end, size) -> sweeps.seeks(shape, end, size));
        }
        sweeps.everyConstructor();
        for (String representation : List.of("native", "internal", "external32")) {
            BASICS.forEach(basic -> sweeps.represented(representation, basic));
            for (String basic : List.of("INT", "LONG")) {
                Corner.over(sweep, SCALED, new Specimen(Sweep.slug(basic), basic))
                        .forEach(type -> sweeps.scaled(representation, basic, type));
            }
        }
    }

    private void add(String id, String... lines) {
        sweep.add("file/sweep/" + id, lines);
    }

    static String byteOffsets(long... offsets) {
        return Arrays.stream(offsets)
                .mapToObj(offset -> "file_get_byte_offset(f, " + offset + ")")
                .collect(Collectors.joining("\n"));
    }

    private void offsets(ViewShape shape) {
        String open = "f = file_open(RDONLY, 0)";
        add("byte-offset/" + shape.name(), open, shape.set(), byteOffsets(0, 1, 2, 3, 4, 7));
        add(
                "byte-offset-large/" + shape.name(),
                open,
                shape.set(),
                byteOffsets(1L << 29, (1L << 31) + 1, (1L << 32) + 3));
        add(
                "displacement-large/" + shape.name(),
                open,
                new ViewShape("", (1L << 32) + 8, shape.etype(), shape.filetype(), "").set(),
                "file_get_view(f)",
                byteOffsets(0, 5));
        add(
                "seek-large/" + shape.name(),
                open,
                shape.set(),
                "file_seek_shared(f, 4294967299, SEEK_SET)",
                "file_get_position_shared(f)");
        for (String shared : List.of("", "_shared")) {
            String position = "file_get_position" + shared + "(f)";
            add(
                    "seek" + Sweep.slug(shared) + "/" + shape.name(),
                    "f = file_open(RDONLY, 400)",
                    shape.set(),
                    position,
                    "file_seek" + shared + "(f, 5, SEEK_SET)",
                    position,
                    "file_seek" + shared + "(f, 4, SEEK_CUR)",
                    position,
                    "file_seek" + shared + "(f, -7, SEEK_CUR)",
                    position,
                    "file_read" + shared + "(f, 3, " + shape.element() + ")",
                    position);
        }
        add(
                "reset/" + shape.name(),
                "f = file_open(RDONLY, 400)",
                "file_seek(f, 20, SEEK_SET)",
                "file_seek_shared(f, 12, SEEK_SET)",
                new ViewShape("", shape.displacement(), shape.etype(), shape.filetype(), "").set(),
                "file_get_position(f)",
                "file_get_position_shared(f)",
                "file_read(f, 1, " + shape.element() + ")");
    }

    /** Both pointers stand beyond the place where the file is then cut, or the very same view is set again. */
    private void pointersKeptAndReset(ViewShape shape) {
        String set = new ViewShape("", shape.displacement(), shape.etype(), shape.filetype(), "").set();
        String positions = "file_get_position(f)\nfile_get_position_shared(f)";
        for (int ranks = 1; ranks <= (shape.element().equals("INT") ? 1 : 2); ranks++) {
            String start = String.join(
                    "\n",
                    "ranks " + ranks,
                    "f = file_open(RDWR, 400)",
                    set,
                    "file_seek(f, 9, SEEK_SET)",
                    "file_seek_shared(f, 7, SEEK_SET)",
                    positions);
            add("set-again/" + shape.name() + "/" + ranks, start, set, positions);
            add("resized/" + shape.name() + "/" + ranks, start, "file_set_size(f, 4)", positions);
        }
    }

    private void seeks(ViewShape shape, String end, long size) {
        for (String shared : List.of("", "_shared")) {
            String position = "file_get_position" + shared + "(f)";
            add(
                    "seek-end" + Sweep.slug(shared) + "/" + shape.name() + "/" + end,
                    "f = file_open(RDONLY, " + size + ")",
                    shape.set(),
                    "file_seek" + shared + "(f, 0, SEEK_END)",
                    position,
                    "file_seek" + shared + "(f, " + (end.equals("far") ? -3 : 2) + ", SEEK_END)",
                    position);
        }
    }

    private void returned(ViewShape shape) {
        String open = "f = file_open(RDWR, 0)";
        add(
                "get-view/" + shape.name(),
                open,
                shape.set(),
                "v = file_get_view(f)",
                "type_get_envelope(v.etype)",
                "type_get_envelope(v.filetype)",
                "pack(2, v.etype)",
                "pack(2, v.filetype)");
        add(
                "get-view-again/" + shape.name(),
                open,
                shape.set(),
                "v = file_get_view(f)",
                "file_set_view(f, 16, v.etype, v.filetype, \"native\")",
                "w = file_get_view(f)",
                "file_close(f)",
                "pack(1, w.filetype)");
    }

    /** Each corner of each constructor that makes a correct filetype with entries. */
    private void everyConstructor() {
        for (Specimen type : Corner.over(sweep, Corner.ALL, Specimen.base("int"))) {
            if (sweep.mapOf(type.text()).census().isEmpty()) {
                continue;
            }
            String set = "t = " + type.text() + "\nfile_set_view(f, 4, INT, t, \"native\")";
            if (sweep.correct("f = file_open(RDONLY, 0)", set)) {
                String open = "f = file_open(RDONLY, 200)";
                add(
                        "filetype-read/" + type.name(),
                        open,
                        set,
                        byteOffsets(0, 1, 6),
                        "type_free(t)",
                        "file_read_at(f, 1, 7, INT)");
                add(
                        "filetype-returned/" + type.name(),
                        open,
                        set,
                        "type_free(t)",
                        "v = file_get_view(f)",
                        "u = v.filetype",
                        "type_get_envelope(u)",
                        "pack(2, u)",
                        Sweep.when(
                                sweep.mapOf(type.text()).census().entries().bitLength() > 2,
                                "type_get_contents(u)\ntype_free(u)"));
            }
            if (sweep.correct("f = file_open(RDWR, 0)", set)) {
                add("filetype-write/" + type.name(), "f = file_open(RDWR, 60)", set, "file_write_at(f, 1, 7, INT)");
                add(
                        "filetype-write-all/" + type.name(),
                        "f = file_open(RDWR, 60)",
                        set,
                        "file_write_at_all(f, 1, 7, INT)");
            }
        }
    }

    private void represented(String representation, String basic) {
        String id = "/" + representation + "/" + Sweep.slug(basic);
        String set = "file_set_view(f, 0, " + basic + ", " + basic + ", \"" + representation + "\")";
        String open = "f = file_open(RDWR, 0)";
        add(
                "type-extent" + id,
                open,
                set,
                "file_get_view(f)",
                "file_get_type_extent(f, " + basic + ")",
                "file_get_type_extent(f, contiguous(3, " + basic + "))");
        add("type-extent-c" + id, open, set, "file_get_type_extent_c(f, " + basic + ")");
        add("represented-offset" + id, open, set, byteOffsets(3));
        add(
                "represented-write" + id,
                open,
                set,
                "s = file_write(f, 3, " + basic + ")",
                "get_count(s, " + basic + ")",
                "file_get_position(f)",
                "file_read_at(f, 1, 2, " + basic + ")");
        if (!representation.equals("internal")) {
            add(
                    "represented-read" + id,
                    "f = file_open(RDONLY, 96)",
                    set,
                    "s = file_read(f, 3, " + basic + ")",
                    "get_count(s, " + basic + ")");
        }
    }

    private void scaled(String representation, String basic, Specimen type) {
        String id = "/" + representation + "/" + type.name();
        String open = "f = file_open(RDWR, " + (representation.equals("internal") ? 0 : 100) + ")";
        String set = "file_set_view(f, 0, " + basic + ", " + type.text() + ", \"" + representation + "\")";
        if (sweep.correct(open, set)) {
            add(
                    "scaled-extent" + id,
                    open,
                    set,
                    "file_get_type_extent(f, " + basic + ")",
                    "file_get_type_extent(f, " + type.text() + ")");
            add("scaled-extent-c" + id, open, set, "file_get_type_extent_c(f, " + type.text() + ")");
            add("scaled-offset" + id, open, set, byteOffsets(0, 1, 7));
            add(
                    "scaled-write" + id,
                    open,
                    set,
                    "file_write(f, 7, " + basic + ")",
                    "file_read_at(f, 2, 1, vector(2, 2, 3, " + basic + "))");
            add("scaled-returned" + id, open, set, "v = file_get_view(f)", "pack(1, v.filetype)");
        }
    }
}
