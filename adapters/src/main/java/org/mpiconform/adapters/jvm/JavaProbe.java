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
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;

/** One rank of a Java probe: it reads cases, runs their steps, and agrees with the other ranks on whether to go on. */
public final class JavaProbe {
    private final Interpreter interpreter;
    private final Supplier<String> files;
    private final Writer out;
    /** Present where a call can take the process down or never return. */
    private final Optional<Watchdog> watchdog;

    private long earlier;

    public JavaProbe(Interpreter interpreter, OutputStream replies, Supplier<String> files, boolean ownProcess) {
        this.interpreter = interpreter;
        this.files = files;
        this.out = new BufferedWriter(new OutputStreamWriter(replies, StandardCharsets.US_ASCII));
        this.watchdog = ownProcess ? Optional.of(new Watchdog(replies)) : Optional.empty();
    }

    public void serve(InputStream requests) throws IOException {
        for (String line : interpreter.greeting()) {
            say(line);
        }
        out.flush();
        BufferedReader lines = new BufferedReader(new InputStreamReader(requests, StandardCharsets.US_ASCII));
        for (String text = lines.readLine(); text != null && !text.equals("quit"); text = lines.readLine()) {
            if (text.startsWith("case ") && !runCase(Wire.parse(text), lines)) {
                return;
            }
        }
        interpreter.finish();
    }

    /** Returns whether the library can still be used. */
    private boolean runCase(List<Value> head, BufferedReader lines) throws IOException {
        Agreement agreement = new Agreement(interpreter);
        Function<Interpreter.Request, List<Value>> steps =
                interpreter.begin(agreement, () -> files.get() + "-" + Wire.number(head, 1));
        Duration limit = Duration.ofSeconds(Wire.number(head, 2));
        say("begin " + Wire.number(head, 1) + " " + earlier++);
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            List<Value> line = Wire.parse(text);
            int index = (int) Wire.number(line, 1);
            boolean last = text.startsWith("finalize ");
            if (last || text.startsWith("end ")) {
                attempt(
                        last ? this::finish : steps,
                        new Interpreter.Request(index, Call.END, Form.PLAIN, Binding.C, List.of()),
                        agreement,
                        limit);
                say("done");
                out.flush();
                return !last;
            }
            if (!agreement.stopped()) {
                String word = Wire.text(line, 2);
                int colon = word.indexOf(':');
                Interpreter.Request request = new Interpreter.Request(
                        index,
                        Call.valueOf(word.substring(colon + 1).toUpperCase(Locale.ROOT)),
                        Form.valueOf(Wire.text(line, 3)),
                        Binding.named(word.substring(0, Math.max(0, colon))).orElse(Binding.C),
                        line.subList(5, line.size()));
                agreement.after(attempt(steps, request, agreement, Watchdog.shortened(limit, Wire.number(line, 4))));
            }
        }
        return true;
    }

    private List<Value> finish(Interpreter.Request request) {
        interpreter.finish();
        return List.of();
    }

    private boolean attempt(
            Function<Interpreter.Request, List<Value>> steps,
            Interpreter.Request request,
            Agreement agreement,
            Duration limit)
            throws IOException {
        int index = request.index();
        String function = request.call().procedure().isPresent()
                ? request.form().cName(request.call().cName())
                : request.call().cName().replaceFirst(" .*", "");
        say("at " + index);
        if (watchdog.isPresent()) {
            out.flush();
            watchdog.get().arm(function, limit);
        }
        try {
            say(Wire.line("ok " + index, steps.apply(request).toArray(Value[]::new)));
            return true;
        } catch (Interpreter.Raised raised) {
            say("error " + index + " " + raised.getMessage() + " " + function);
        } catch (Interpreter.Skip skip) {
            say(
                    agreement.stopped() && request.call() != Call.END
                            ? "halted"
                            : Wire.line("skip " + index, new Value.Text(String.valueOf(skip.getMessage()))));
        } catch (RuntimeException e) {
            say("crash " + e.getClass().getSimpleName() + " " + function);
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
