package org.mpiconform.adapters.jvm;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Value;

/** One rank of a Java probe: it reads cases, runs their steps, and agrees with the other ranks on whether to go on. */
public final class JavaProbe {
    private final Library library;
    private final Calls calls;
    private final Supplier<String> files;
    private final Writer out;
    /** Present where a call can take the process down or never return. */
    private final Optional<Watchdog> watchdog;

    private long earlier;

    public JavaProbe(Library library, OutputStream replies, Supplier<String> files, boolean ownProcess) {
        this.library = library;
        this.calls = new Calls(library);
        this.files = files;
        this.out = new BufferedWriter(new OutputStreamWriter(replies, StandardCharsets.US_ASCII));
        this.watchdog = ownProcess ? Optional.of(new Watchdog(replies)) : Optional.empty();
    }

    public void serve(InputStream requests) throws IOException {
        for (String line : library.greeting()) {
            say(line);
        }
        out.flush();
        BufferedReader lines = new BufferedReader(new InputStreamReader(requests, StandardCharsets.US_ASCII));
        for (String text = lines.readLine(); text != null && !text.equals("quit"); text = lines.readLine()) {
            if (text.startsWith("case ") && !runCase(Wire.parse(text), lines)) {
                return;
            }
        }
        library.finish();
    }

    /** Returns whether the library can still be used. */
    private boolean runCase(List<Value> head, BufferedReader lines) throws IOException {
        Agreement agreement = new Agreement(library);
        Interpreter interpreter = new Interpreter(calls, agreement, () -> files.get() + "-" + Wire.number(head, 1));
        Duration limit = Duration.ofSeconds(Wire.number(head, 2));
        say("begin " + Wire.number(head, 1) + " " + earlier++);
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            List<Value> line = Wire.parse(text);
            long index = Wire.number(line, 1);
            boolean last = text.startsWith("finalize ");
            if (last || text.startsWith("end ")) {
                attempt(
                        index,
                        () -> last ? finish() : interpreter.end(line.subList(2, line.size())),
                        () -> false,
                        limit);
                say("done");
                out.flush();
                return !last;
            }
            if (!agreement.stopped()) {
                Supplier<List<Value>> step = () -> {
                    if (Binding.named(Wire.text(line, 2)).orElseThrow().isFortran()) {
                        throw library.lacks("Fortran interface");
                    }
                    return interpreter.step(line.subList(5, line.size()));
                };
                agreement.after(
                        attempt(index, step, agreement::stopped, Watchdog.shortened(limit, Wire.number(line, 3))));
            }
        }
        return true;
    }

    private List<Value> finish() {
        calls.begin("MPI_Finalize");
        library.finish();
        return List.of();
    }

    private boolean attempt(long index, Supplier<List<Value>> step, BooleanSupplier halted, Duration limit)
            throws IOException {
        say("at " + index);
        if (watchdog.isPresent()) {
            out.flush();
            watchdog.get().arm(calls::running, limit);
        }
        try {
            say(Wire.line("ok " + index, step.get().toArray(Value[]::new)));
            return true;
        } catch (Library.Raised raised) {
            say("error " + index + " " + raised.getMessage() + " " + calls.running());
        } catch (Library.Skip skip) {
            say(
                    halted.getAsBoolean()
                            ? "halted"
                            : Wire.line("skip " + index, new Value.Text(String.valueOf(skip.getMessage()))));
        } catch (OutOfMemoryError e) {
            say(Wire.line("skip " + index, new Value.Text("the JVM has too little memory for this step")));
        } catch (RuntimeException e) {
            say("crash " + e.getClass().getSimpleName() + " " + calls.running());
            out.flush();
            throw e;
        } finally {
            if (watchdog.isPresent()) {
                watchdog.get().disarm();
                out.flush();
            }
        }
        return false;
    }

    private void say(String line) throws IOException {
        out.append(line).append('\n');
    }
}
