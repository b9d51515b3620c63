package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An engine that accepts connections and then fails. */
@Timeout(120)
class FailingEngineTest {
    private final List<HttpServer> engines = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        engines.forEach(engine -> engine.stop(0));
    }

    private String failingEngine(AtomicInteger requests) throws IOException {
        HttpServer engine = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        engine.createContext("/", exchange -> {
            requests.incrementAndGet();
            byte[] body = "{\"message\":\"out of order\"}".getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(500, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        engine.start();
        engines.add(engine);
        return "tcp://127.0.0.1:" + engine.getAddress().getPort();
    }

    @Test
    void noOtherEngineIsAskedAndNothingIsSavedInTheUsersHome() throws Exception {
        Cli cli = new Cli(folder);
        AtomicInteger toOther = new AtomicInteger();
        String named = failingEngine(new AtomicInteger());
        String settings = "tc.host=" + failingEngine(toOther) + "\n";
        Path home = cli.subfolder("home");
        Path saved = Files.writeString(home.resolve(".testcontainers.properties"), settings);
        cli.with("DOCKER_HOST", named).with("HOME", home).with("JDK_JAVA_OPTIONS", "-Duser.home=" + home);

        try (Spawned run = Spawned.start(
                cli, "run", "--container", "--impl=mpich", "--out=" + cli.out(), cli.cases("case a\ntype_size(INT)"))) {
            assertThat(run.exits(3)).contains("the container engine at " + named + " does not work: out of order");
        }

        assertThat(toOther).hasValue(0);
        assertThat(saved).hasContent(settings);
    }
}
