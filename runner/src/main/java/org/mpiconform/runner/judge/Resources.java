package org.mpiconform.runner.judge;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.file.Contents;
import org.mpiconform.model.file.View;

/**
 * When a library may fairly run out of time or memory. The standard promises neither speed nor room, but that excuses
 * only a call that has much to do.
 */
final class Resources {
    private static final long MUCH_MEMORY = 1L << 25;

    /** They move no data, and make nothing whose size follows that of a type. */
    private static final Set<Call> QUERIES = EnumSet.of(
            Call.GET_ADDRESS,
            Call.AINT_ADD,
            Call.AINT_DIFF,
            Call.TYPE_SIZE,
            Call.TYPE_GET_EXTENT,
            Call.TYPE_GET_TRUE_EXTENT,
            Call.TYPE_GET_ENVELOPE,
            Call.TYPE_GET_CONTENTS,
            Call.TYPE_GET_NAME,
            Call.TYPE_SET_NAME,
            Call.TYPE_GET_ATTR,
            Call.TYPE_SET_ATTR,
            Call.TYPE_DELETE_ATTR,
            Call.PACK_SIZE,
            Call.PACK_EXTERNAL_SIZE,
            Call.STATUS_SET_ELEMENTS,
            Call.GET_COUNT,
            Call.GET_ELEMENTS,
            Call.FILE_GET_SIZE,
            Call.FILE_GET_VIEW,
            Call.FILE_GET_TYPE_EXTENT,
            Call.FILE_GET_BYTE_OFFSET,
            Call.FILE_GET_POSITION,
            Call.FILE_GET_POSITION_SHARED,
            Call.FILE_SEEK,
            Call.FILE_SEEK_SHARED,
            Call.WIN_GET_ATTR,
            Call.WIN_SET_ATTR,
            Call.WIN_DELETE_ATTR,
            Call.WIN_GET_GROUP,
            Call.WIN_SHARED_QUERY);

    private static final Set<String> DISK_FULL = Set.of("ERR_NO_SPACE", "ERR_QUOTA");
    private static final Set<String> NO_ROOM = Set.of("ERR_IO", "SIGXFSZ");

    private Resources() {}

    /** Why the failure of a step is not held against the library, if it is not. */
    static Optional<String> excuse(Script script, int index, Trace trace, Outcome.Failed failed) {
        Call call = script.program().steps().get(index).call();
        if (call == Call.WIN_ATTACH && failed.detail().equals("ERR_RMA_ATTACH")) {
            return Optional.of("the library would not attach more memory, which it may refuse");
        }
        if (!isInQuery(failed) && (call.usesFile() || call == Call.END) && hasLargeFile(script, index)) {
            Optional<String> excuse = excuseOfDisk(call, failed);
            if (excuse.isPresent()) {
                return excuse;
            }
        }
        if (isInQuery(failed) || !(trace.vast() || hasLargeBuffers(script, index))) {
            return Optional.empty();
        }
        if (failed.detail().equals("ERR_NO_MEM")) {
            return Optional.of("the library ran out of memory for so much data");
        }
        if (trace.vast() && takesMemory(call, trace)) {
            return Optional.of("the library did not find the memory for so large a window or view");
        }
        return failed.how() == Outcome.How.HANG && trace.vast()
                ? Optional.of("the library did not get through so many elements in time; raise --timeout")
                : Optional.empty();
    }

    /** A file system may be slow, have no sparse files, or allow none so large. Not every library passes on the cause. */
    private static Optional<String> excuseOfDisk(Call call, Outcome.Failed failed) {
        boolean grows = call == Call.FILE_SET_SIZE
                || call.access().filter(Access::writes).isPresent();
        if (grows && NO_ROOM.contains(failed.detail())) {
            return Optional.of("the file system may have no room for so large a file; try another --io-dir");
        }
        return failed.how() == Outcome.How.HANG
                ? Optional.of("the library or the disk did not get through so large a file in time; raise --timeout")
                : Optional.empty();
    }

    /** Whether a step up to this one has made a file large, or has read much of one. */
    private static boolean hasLargeFile(Script script, int index) {
        return IntStream.range(0, Math.min(index + 1, script.length())).anyMatch(each -> {
            Step step = script.program().steps().get(each);
            if (step.call() == Call.FILE_OPEN || step.call() == Call.FILE_SET_SIZE) {
                return step.arguments().get(0).get(step.call().positionOf("size")) instanceof Value.Num size
                        && size.value() > Contents.MOST_BYTES;
            }
            return script.plans().getOrDefault(each, List.of()).stream()
                    .anyMatch(plan -> plan.image() instanceof Value.Items);
        });
    }

    /** Whether a library says that a file cannot grow. That may well be so, and then nothing is known about the library. */
    static boolean isDiskFull(Call call, Outcome seen) {
        return call.usesFile()
                && seen instanceof Outcome.Failed failed
                && DISK_FULL.contains(failed.detail())
                && !isInQuery(failed);
    }

    /** A step may make other calls than its own, as when a new type is asked for its size. */
    private static boolean isInQuery(Outcome.Failed failed) {
        String function = failed.within().replaceFirst("_[xc]$", "");
        return QUERIES.stream().anyMatch(query -> query.cName().equals(function));
    }

    private static boolean hasLargeBuffers(Script script, int index) {
        return script.plans().getOrDefault(index, List.of()).stream()
                .anyMatch(plan ->
                        plan.room() + plan.widest() + plan.destination().span().length() >= MUCH_MEMORY);
    }

    private static boolean takesMemory(Call call, Trace trace) {
        return call.result() == Sort.WINDOW
                || call == Call.WIN_ATTACH
                || (call == Call.FILE_SET_VIEW && trace.views().stream().anyMatch(View::hasHoles));
    }
}
