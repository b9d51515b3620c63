package org.mpiconform.adapters.builtin;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;

/**
 * The method of the built-in library for each procedure. It belongs to the communicator or the request among the
 * arguments, takes the other inputs but hints in MPI's order, and returns the output. Its counts are wide in every form.
 */
final class Methods {
    private static final Map<String, Binding> ALL = Procedure.all().stream()
            .flatMap(procedure -> procedure.forms().keySet().stream()
                    .map(form -> Map.entry(
                            form.cName(procedure.name()),
                            Binding.of(form.narrow().cName(procedure.name()), procedure.formals(form)))))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private Methods() {}

    /** Gives the operand at a position as a Java type. */
    interface Operands {
        @Nullable
        Object get(int position, Class<?> type);
    }

    /** The numbers are positions among the procedure's parameters; {@code output} is negative if it has none. */
    record Binding(String method, int receiver, List<Integer> inputs, int output) {
        static Binding of(String cName, List<Formal> formals) {
            int receiver = -1;
            int output = -1;
            List<Integer> inputs = new ArrayList<>();
            for (int i = 0; i < formals.size(); i++) {
                Formal formal = formals.get(i);
                if (formal.direction() == Formal.Direction.OUT && formal.sort() != Sort.BUFFER) {
                    output = i;
                } else if (formal.sort() == Sort.COMM || formal.sort() == Sort.REQUEST) {
                    receiver = i;
                } else if (formal.sort() != Sort.INFO) {
                    inputs.add(i);
                }
            }
            return new Binding(methodName(cName), receiver, inputs, output);
        }

        @Nullable
        Object call(Operands operands) {
            Object target = Objects.requireNonNull(operands.get(receiver, Object.class));
            Method found = Arrays.stream(target.getClass().getMethods())
                    .filter(each -> each.getName().equals(method) && each.getParameterCount() == inputs.size())
                    .findFirst()
                    .orElseThrow(() -> new Interpreter.Skip("the built-in implementation has no " + method));
            Object[] arguments = new Object[inputs.size()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = operands.get(inputs.get(i), found.getParameterTypes()[i]);
            }
            try {
                return found.invoke(target, arguments);
            } catch (ReflectiveOperationException e) {
                throw e.getCause() instanceof RuntimeException raised ? raised : new IllegalStateException(e);
            }
        }
    }

    static Binding named(String cName) {
        return Objects.requireNonNull(ALL.get(cName));
    }

    /** Java keeps {@code wait} for itself. */
    private static String methodName(String cName) {
        String name = cName.replaceFirst("MPI_(Comm_|Request_)?", "").toLowerCase(Locale.ROOT);
        return name.equals("wait")
                ? "await"
                : Pattern.compile("_(.)")
                        .matcher(name)
                        .replaceAll(part -> part.group(1).toUpperCase(Locale.ROOT));
    }
}
