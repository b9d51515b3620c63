package org.mpiconform.reports.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseCheck;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.file.View;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.results.text.Page;

/** A view: its tiling, its holes, and where offsets land. */
record ViewExplanation(String call, View view, List<Long> offsets, Edition edition) implements Explanation {
    private static final int OFFSETS_SHOWN = 6;

    /** {@code query} is a case from {@link CaseParser#parseView}. */
    static ViewExplanation of(Case query, Model model) {
        Trace trace = model.expect(query.program()).get(0);
        if (trace.stop().isPresent()) {
            throw new BadInput(query.place(), CaseCheck.why(trace.stop().get()));
        }
        List<Long> asked = query.statements().stream()
                .skip(2)
                .map(statement ->
                        Long.valueOf(statement.call().argument("offset").toString()))
                .toList();
        return new ViewExplanation(
                query.statements().get(1).code(),
                trace.views().get(0),
                asked.isEmpty() ? LongStream.range(0, OFFSETS_SHOWN).boxed().toList() : asked,
                model.edition());
    }

    @Override
    public String text() {
        ViewPicture picture = new ViewPicture(view);
        Page page = new Page().line(Page.shortened(call, 400)).gap();
        if (hasPositions()) {
            page.table(
                            2,
                            List.of(
                                    List.of("displacement", Page.counted(view.displacement(), "byte")),
                                    List.of(
                                            "etype",
                                            Page.counted(view.etypeSize(), "byte") + " of data in an extent of "
                                                    + view.etypeExtent()),
                                    List.of(
                                            "filetype",
                                            Page.counted(picture.etypesPerTile(), "etype") + " in an extent of "
                                                    + view.filetype().extent())))
                    .gap();
        }
        picture.write(page.line("tiling, " + cited(Clause.FILE_TILING)));
        if (hasPositions()) {
            page.gap()
                    .line("offsets, " + cited(Clause.FILE_OFFSET))
                    .table(
                            2,
                            offsets.stream()
                                    .map(offset -> List.of(
                                            "offset " + offset,
                                            "is in tile " + offset / picture.etypesPerTile(),
                                            "at byte "
                                                    + view.beginningsOf(offset).stream()
                                                            .map(String::valueOf)
                                                            .collect(Collectors.joining(" or "))))
                                    .toList());
        }
        return (view.overlaps()
                        ? page.gap()
                                .line("The filetype overlaps itself, so the file may only be read: "
                                        + cited(Clause.FILE_OVERLAP))
                        : page)
                .toString();
    }

    private boolean hasPositions() {
        return view.hasKnownLayout() && !view.isEmpty();
    }

    private String cited(Clause clause) {
        return clause.id() + ", " + clause.section().citation(edition);
    }

    @Override
    public String json() {
        return Json.object(json -> {
            json.writeStringProperty("view", call);
            json.writeNumberProperty("disp", view.displacement());
            json.writeNumberProperty("etypes_per_tile", new ViewPicture(view).etypesPerTile());
            if (hasPositions()) {
                json.writeNumberProperty("etype_extent", view.etypeExtent());
                json.writeNumberProperty(
                        "filetype_extent", view.filetype().extent().toBigInteger());
                Json.objects(json, "offsets", offsets, offset -> {
                    json.writeNumberProperty("offset", offset.longValue());
                    json.writeNumberProperty("byte", view.positionOf(offset, 0));
                });
            }
        });
    }

    @Override
    public Optional<String> svg() {
        return Optional.of(new ViewPicture(view).svg(call));
    }
}
