package org.mpiconform.adapters.jvm;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Form;

/**
 * Java statements that make one MPI call, run by reflection: {@code lb = datatype.getLb(); datatype.free()}. Each is a
 * chain of calls whose arguments are names. In a wide form, a method whose name ends in {@code Large} is preferred.
 */
final class Spelling {
    /** A handle of which the library does not tell whether it is null. */
    static final Object UNKNOWN = new Object();

    private static final Pattern LINK = Pattern.compile("(\\w+)\\(([^)]*)\\)");

    private record Link(String method, List<String> arguments, Map<Class<?>, Executable> found) {}

    /** {@code start} is a name or a class; it is blank if the first link is a constructor. */
    private record Statement(String target, String start, List<Link> links) {}

    private final Library library;
    private final Form form;
    private final List<Statement> statements;

    Spelling(String text, Library library, Form form) {
        this.library = library;
        this.form = form;
        this.statements = Stream.of(text.split("; "))
                .map(statement -> {
                    String[] sides = statement.split(" = ", -1);
                    String value = sides[sides.length - 1];
                    return new Statement(
                            sides.length > 1 ? sides[0] : "",
                            value.startsWith("new ") ? "" : value.replaceFirst("\\..*", ""),
                            LINK.matcher(value)
                                    .results()
                                    .map(link -> new Link(
                                            link.group(1),
                                            link.group(2).isEmpty()
                                                    ? List.of()
                                                    : List.of(link.group(2).split(", ")),
                                            new HashMap<>()))
                                    .toList());
                })
                .toList();
    }

    /** The names have the inputs, and then the outputs too. Every number is a {@code Long}. */
    void run(Map<String, @Nullable Object> names) {
        for (Statement statement : statements) {
            Object value = start(statement, names);
            for (Link link : statement.links) {
                value = call(value, link, names, statement.start.isEmpty());
            }
            names.put(statement.target, value);
        }
    }

    private @Nullable Object start(Statement statement, Map<String, @Nullable Object> names) {
        String name = statement.start.isEmpty() ? statement.links.get(0).method : statement.start;
        if (Character.isUpperCase(name.charAt(0))) {
            return name.equals("Objects") ? Objects.class : library.type(name, form);
        }
        return name.equals("unknown") ? UNKNOWN : names.get(name);
    }

    private @Nullable Object call(
            @Nullable Object receiver, Link link, Map<String, @Nullable Object> names, boolean anew) {
        Class<?> owner = receiver instanceof Class<?> type
                ? type
                : Objects.requireNonNull(receiver).getClass();
        Executable chosen = link.found.computeIfAbsent(owner, key -> find(owner, link, anew));
        Class<?>[] types = chosen.getParameterTypes();
        @Nullable Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = converted(names.get(link.arguments.get(i)), types[i]);
        }
        try {
            return plain(
                    chosen instanceof Method method
                            ? method.invoke(receiver, arguments)
                            : ((Constructor<?>) chosen).newInstance(arguments));
        } catch (InvocationTargetException e) {
            throw library.raised(Objects.requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Executable find(Class<?> owner, Link link, boolean anew) {
        Stream<Executable> candidates = anew
                ? Arrays.stream(owner.getConstructors())
                : Stream.of(form.isWide() ? link.method + "Large" : link.method, link.method)
                        .flatMap(name -> Arrays.stream(owner.getMethods())
                                .filter(method -> method.getName().equals(name)));
        return candidates
                .filter(each -> each.getParameterCount() == link.arguments.size())
                .findFirst()
                .orElseThrow(() -> library.lacks(owner.getSimpleName() + "." + link.method));
    }

    private @Nullable Object converted(@Nullable Object value, Class<?> type) {
        if (value instanceof Long number && type == int.class) {
            if (number != number.intValue()) {
                throw library.lacks("numbers beyond an int");
            }
            return number.intValue();
        }
        if (value instanceof Long number && type == boolean.class) {
            return number != 0;
        }
        if (value instanceof List<?> items) {
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, converted(items.get(i), type.getComponentType()));
            }
            return array;
        }
        return value instanceof Address address ? address.argument() : value;
    }

    private @Nullable Object plain(@Nullable Object result) {
        if (result instanceof Optional<?> maybe) {
            return plain(maybe.orElse(null));
        }
        if (result instanceof Number number) {
            return number.longValue();
        }
        if (result instanceof Boolean flag) {
            return flag ? 1L : 0L;
        }
        return result == null ? null : library.adopt(result);
    }
}
