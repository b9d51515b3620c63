package org.mpiconform.adapters.builtin;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.MpiException;

/** One rank of the Java probe: it reads cases, runs their steps, and agrees with the other ranks on whether to go on. */
final class JavaProbe {
    private final Communicator world;
    private final Communicator control;
    private final Writer out;
    private final Supplier<String> files;
    private CaseState state;
    private long earlier;

    JavaProbe(Communicator world, OutputStream replies, Supplier<String> files) {
        this.files = files;
        this.world = world;
        this.control = world.dup();
        this.out = new BufferedWriter(new OutputStreamWriter(replies, StandardCharsets.US_ASCII));
        this.state = new CaseState(world, control, files);
    }

    void serve(InputStream requests) throws IOException {
        for (String line : JavaGreeting.lines(world.size())) {
            say(line);
        }
        out.flush();
        BufferedReader lines = new BufferedReader(new InputStreamReader(requests, StandardCharsets.US_ASCII));
        for (String text = lines.readLine(); text != null && !text.equals("quit"); text = lines.readLine()) {
            List<Value> line = Wire.parse(text);
            switch (Wire.text(line, 0)) {
                case "case" -> {
                    state = new CaseState(world, control, () -> files.get() + "-" + Wire.number(line, 1));
                    say("begin " + Wire.number(line, 1) + " " + earlier++);
                }
                case "step" -> step(line);
                case "end" -> {
                    attempt(Wire.number(line, 1), new Arguments(state, Call.END, Form.PLAIN, List.of()));
                    say("done");
                    out.flush();
                }
                default -> {}
            }
        }
    }

    private void step(List<Value> line) throws IOException {
        if (!state.stopped()) {
            Call call = Call.valueOf(Wire.text(line, 2).toUpperCase(Locale.ROOT));
            state.startStep();
            state.agree(attempt(
                    Wire.number(line, 1),
                    new Arguments(state, call, Form.valueOf(Wire.text(line, 3)), line.subList(5, line.size()))));
        }
    }

    /** No call can take this process down, so the announcement need not leave before the call. */
    private boolean attempt(long index, Arguments arguments) throws IOException {
        say("at " + index);
        String function = arguments.call().cName().replaceFirst(" .*", "");
        try {
            say(Wire.line("ok " + index, JavaHandlers.make(arguments).toArray(Value[]::new)));
            return true;
        } catch (MpiException e) {
            say("error " + index + " " + e.errorClass() + " " + function);
        } catch (CaseState.Skip skip) {
            say(
                    state.stopped()
                            ? "halted"
                            : Wire.line("skip " + index, new Value.Text(String.valueOf(skip.getMessage()))));
        } catch (RuntimeException e) {
            say("crash " + e.getClass().getSimpleName() + " " + function);
            out.flush();
            throw e;
        }
        return false;
    }

    private void say(String line) throws IOException {
        out.append(line).append('\n');
    }
}
