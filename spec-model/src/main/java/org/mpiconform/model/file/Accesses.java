package org.mpiconform.model.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.status.RacedStatuses;
import org.mpiconform.model.status.Status;
import org.mpiconform.model.transfer.Image;

/**
 * One read or write on all ranks (14.4). A probe syncs before and after a write, so accesses of different statements
 * never conflict (14.6.1).
 */
public final class Accesses {
    /** Each order in which ranks can take the shared pointer is tried. */
    private static final int MOST_RACING = 5;

    private final List<Request> requests;
    private final Invocation first;
    private final Access access;
    private final OpenFile file;

    private Accesses(List<Invocation> ranks) {
        requests = ranks.stream().map(Request::new).toList();
        first = ranks.get(0);
        access = first.call().access().orElseThrow();
        file = OpenFile.of(ranks);
    }

    public static List<Answer> access(List<Invocation> ranks) {
        Accesses all = new Accesses(ranks);
        all.check();
        return all.access.writes() ? all.write() : all.read();
    }

    private boolean isShared() {
        return access.positioning() == Access.Positioning.SHARED;
    }

    private View view(Request request) {
        return file.handle(request.in).view;
    }

    private void check() {
        file.requireAccess(access.writes());
        if (isShared()) {
            file.requireOneView();
        } else {
            file.requireRandomAccess(first);
        }
        requests.forEach(request ->
                request.check(view(request), file.handle(request.in).etype.map()));
        List<String> formats = requests.stream()
                .map(this::view)
                .map(view ->
                        view.hasKnownLayout() ? "" : view.etype.map().census().types() + " at " + view.displacement)
                .distinct()
                .toList();
        if (formats.size() > 1) {
            throw Stop.unspecified(
                    Clause.FILE_INTERNAL, "views in \"internal\" with different displacements or etypes may overlap");
        }
        file.contents.useAs(formats.get(0), access.writes());
    }

    /** Where each rank starts, for each order in which the ranks may take their turns; rank order comes first. */
    private List<long[]> possibleOffsets() {
        if (!isShared()) {
            return List.<long[]>of(requests.stream().mapToLong(this::ownOffset).toArray());
        }
        List<Request> racing = requests.stream()
                .filter(request -> request.etypes(view(request)) > 0)
                .toList();
        if (racing.size() > MOST_RACING && !access.collective()) {
            throw Stop.unsupported(MOST_RACING + " ranks at most may race for the shared file pointer");
        }
        List<long[]> orders = new ArrayList<>();
        long[] offsets = new long[requests.size()];
        Arrays.fill(offsets, file.shared.exact());
        addOrders(racing, file.shared, offsets, orders);
        return orders;
    }

    private void addOrders(List<Request> waiting, Pointer pointer, long[] offsets, List<long[]> orders) {
        if (waiting.isEmpty()) {
            orders.add(offsets.clone());
        }
        for (Request next : access.collective() ? waiting.stream().limit(1).toList() : waiting) {
            offsets[next.in.rank()] = pointer.exact();
            addOrders(
                    waiting.stream()
                            .filter(other -> other.in.rank() != next.in.rank())
                            .toList(),
                    pointer.plus(next.etypes(view(next)), pointer.rule()),
                    offsets,
                    orders);
        }
    }

    private long ownOffset(Request request) {
        long offset = access.positioning() == Access.Positioning.EXPLICIT
                ? request.in.number("offset")
                : file.handle(request.in).pointer.exact();
        if (offset < 0) {
            throw Stop.erroneous(Clause.FILE_OFFSET, "the offset is negative");
        }
        return offset;
    }

    /** The order that the library was seen to take, or rank order if it took none that is allowed. */
    private static long[] offsets(List<long[]> possible, Predicate<long[]> fits) {
        return possible.size() == 1
                ? possible.get(0)
                : possible.stream().filter(fits).findFirst().orElse(possible.get(0));
    }

    private List<Clause> clauses() {
        List<Clause> clauses = new ArrayList<>(List.of(access.writes() ? Clause.FILE_WRITE : Clause.FILE_READ));
        clauses.add(view(requests.get(0)).representation.clause);
        if (isShared()) {
            clauses.add(access.collective() ? Clause.FILE_ORDERED : Clause.FILE_SHARED_POINTER);
        }
        if (requests.stream().anyMatch(request -> view(request).hasHoles())) {
            clauses.add(Clause.FILE_TILING);
        }
        clauses.addAll(View.specialClauses(requests.stream().map(this::view).toList()));
        if (requests.stream()
                .anyMatch(request -> file.handle(request.in).filetype.isCopyOfFreed())) {
            clauses.add(Clause.FILE_FREED_TYPES);
        }
        return clauses;
    }

    private List<Answer> write() {
        List<long[]> orders = possibleOffsets();
        List<Allowed> outputs = isLargeWrite(orders.get(0)) ? writeLarge(orders) : writeValues(orders);
        requests.forEach(Request::keepStatusOfWrite);
        requests.forEach(this::advanceByRequest);
        return Collections.nCopies(requests.size(), new Answer(outputs, null, false));
    }

    private boolean isLargeWrite(long[] offsets) {
        if (requests.stream().anyMatch(request -> view(request).representation != Representation.NATIVE)) {
            if (file.large != null) {
                throw Contents.tooLarge();
            }
            return false;
        }
        return file.large != null
                || file.contents.size() > Contents.MOST_BYTES
                || requests.stream()
                        .anyMatch(request -> request.isLarge()
                                || request.endAt(view(request), offsets[request.in.rank()]) > Contents.MOST_BYTES);
    }

    private List<Allowed> writeLarge(List<long[]> orders) {
        List<List<Route>> possible = orders.stream()
                .map(offsets -> requests.stream()
                        .flatMap(request -> request.route(view(request), offsets[request.in.rank()]).stream())
                        .toList())
                .toList();
        possible.get(0).forEach(route -> requireAppending(route.low));
        return file.enlarged().write(requests, possible, clauses());
    }

    private void requireAppending(long position) {
        if (file.isSequential() && position < file.stored().size()) {
            throw Stop.unspecified(Clause.FILE_SEQUENTIAL, "a write may truncate a sequential file");
        }
    }

    private List<Allowed> writeValues(List<long[]> orders) {
        requests.forEach(Request::requireValues);
        List<Image> raced = orders.size() == 1
                ? List.of()
                : orders.stream().map(this::imageOf).toList();
        long[] offsets = offsets(orders, order -> file.contents.fits(first, raced.get(orders.indexOf(order))));
        Image image = new Image();
        BitSet written = written(offsets, image);
        if (!written.isEmpty()) {
            requireAppending(written.nextSetBit(0));
        }
        int size = Contents.bounded(Math.max(file.contents.size(), written.length()));
        return file.contents.change(
                first, size, image, raced.isEmpty() ? List.of(image) : raced, Clause.FILE_SIZE, clauses());
    }

    private Image imageOf(long[] offsets) {
        Image image = new Image();
        written(offsets, image);
        return image;
    }

    private BitSet written(long[] offsets, Image image) {
        BitSet all = new BitSet();
        for (Request request : requests) {
            BitSet own = request.write(view(request), offsets[request.in.rank()], image);
            if (own.intersects(all)) {
                throw Stop.unspecified(Clause.FILE_CONSISTENCY, "two ranks write the same byte at once");
            }
            all.or(own);
        }
        return all;
    }

    private List<Answer> read() {
        List<long[]> orders = possibleOffsets();
        Predicate<long[]> fits = order -> requests.stream()
                .allMatch(request -> request.in
                        .said("data")
                        .filter(reading(request, order).data()::admits)
                        .isPresent());
        List<long[]> fitting =
                orders.size() == 1 ? orders : orders.stream().filter(fits).toList();
        long[] offsets = offsets(orders, fitting::contains);
        RacedStatuses undecided = fitting.size() > 1
                ? new RacedStatuses(fitting.stream().map(this::statuses).toList())
                : null;
        List<Answer> answers = new ArrayList<>();
        for (Request request : requests) {
            List<Allowed> raced = orders.size() == 1
                    ? List.of()
                    : orders.stream()
                            .map(order -> reading(request, order).data())
                            .toList();
            Request.Found reading = reading(request, offsets);
            request.in.keep(undecided == null ? reading.status() : undecided);
            Allowed data = raced.isEmpty()
                    ? reading.data()
                    : reading.data()
                            .stating(() -> Demand.either(
                                    raced.stream().map(Allowed::demand).toList()));
            if (isShared()
                    && requests.size() > 1
                    && reading.moved().least() != reading.moved().most()) {
                throw Stop.unspecified(
                        Clause.FILE_SHORT_READ, "the file ends inside an etype, which one rank or several may read");
            }
            if (reading.whole()) {
                advanceByRequest(request);
            } else {
                advanceAfterShortRead(request, reading.moved());
            }
            answers.add(reading.whole() ? Answer.of(data) : Answer.of(data).because(Clause.FILE_SHORT_READ));
        }
        return answers;
    }

    private List<Status> statuses(long[] offsets) {
        return requests.stream()
                .map(request -> reading(request, offsets).status())
                .toList();
    }

    private Request.Found reading(Request request, long[] offsets) {
        return request.read(view(request), offsets[request.in.rank()], file.stored(), clauses());
    }

    private void advanceByRequest(Request request) {
        long etypes = request.etypes(view(request));
        advance(request, etypes, etypes);
    }

    /** An ordered read is said to go by the request (14.4.4), and a sequential file keeps no rule (14.6.2). */
    private void advanceAfterShortRead(Request request, Pointer accessed) {
        if (file.isSequential()) {
            advance(request, accessed.least(), request.etypes(view(request)));
        } else if (access.positioning() != Access.Positioning.EXPLICIT
                && !(isShared() && access.collective())
                && first.readings().follow(isShared() ? Reading.SHARED_ACCESSED : Reading.ACCESSED)) {
            // A call that returns before the data is read moves the pointer at once (14.4.1).
            advance(
                    request,
                    accessed.least(),
                    access.timing() == Access.Timing.BLOCKING ? accessed.most() : request.etypes(view(request)));
        } else {
            advanceByRequest(request);
        }
    }

    private void advance(Request request, long least, long most) {
        OpenFile.Handle handle = file.handle(request.in);
        switch (access.positioning()) {
            case INDIVIDUAL -> handle.pointer = handle.pointer.plus(least, most, Clause.FILE_POINTER);
            case SHARED ->
                file.shared = file.shared.plus(
                        least, most, access.collective() ? Clause.FILE_ORDERED : Clause.FILE_SHARED_POINTER);
            case EXPLICIT -> handle.pointer = handle.pointer.keptBy(Clause.FILE_POINTER);
        }
    }
}
