package org.mpiconform.cases.catalogue;

import java.util.LinkedHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.abi.AbiValues;

/** The numbers of the standard ABI, table by table. */
final class AbiSweeps {
    private AbiSweeps() {}

    static void addTo(Sweep sweep) {
        AbiValues.ALL.stream()
                .collect(Collectors.groupingBy(AbiValues.Row::table, LinkedHashMap::new, Collectors.toList()))
                .forEach((table, rows) -> {
                    sweep.add("abi/constants/" + table, each("abi_constant", rows.stream()));
                    if (table.equals("c-types") || table.equals("complex-types")) {
                        sweep.add(
                                "abi/toint/" + table,
                                each(
                                        "type_toint",
                                        rows.stream().filter(row -> !row.name().equals("DATATYPE_NULL"))));
                    }
                });
        sweep.add("abi/toint/derived", "type_toint(contiguous(2, INT))", "type_toint(dup(INT))");
        sweep.add("abi/default-file-handler", "abi_file_errhandler()");
    }

    private static String[] each(String call, Stream<AbiValues.Row> rows) {
        return rows.map(row -> call + "(" + row.name() + ")").toArray(String[]::new);
    }
}
