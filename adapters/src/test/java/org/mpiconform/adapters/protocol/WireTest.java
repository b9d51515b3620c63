package org.mpiconform.adapters.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Value;

class WireTest {
    @Test
    void eachKindOfValueHasItsToken() {
        Value[] values = {
            Value.of(-7),
            Value.UNDEFINED,
            new Value.Text("a b"),
            Value.Bytes.of(new byte[] {0, -1}),
            new Value.Address(-16),
            new Value.Ref(3),
            Value.list(Value.numbers(1, 2), Value.list())
        };

        String line = Wire.line("ok", values);

        assertThat(line).isEqualTo("ok -7 UNDEFINED \"612062 #00ff @-16 $3 [ [ 1 2 ] [ ] ]");
        assertThat(Wire.parse(line).subList(1, 8)).containsExactly(values);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "two\nlines", "] [ \"", "\0", "Größe"})
    void anyTextIsOneTokenOfPrintableAscii(String text) {
        String line = Wire.line("ok", new Value.Text(text));

        assertThat(line).matches("ok \\p{Graph}+");
        assertThat(Wire.text(Wire.parse(line), 1)).isEqualTo(text);
    }

    @Test
    void numbersHaveAllSixtyFourBits() {
        assertThat(Wire.parse("-9223372036854775808 9223372036854775807"))
                .containsExactly(Value.of(Long.MIN_VALUE), Value.of(Long.MAX_VALUE));
    }

    @Test
    void aNumberOfAnyLengthIsWrittenAndReadInDecimal() {
        LongStream nearPowers = LongStream.iterate(10, power -> 10 * power)
                .limit(18)
                .flatMap(power -> LongStream.of(power - 1, power, 1 - power, -power));
        LongStream.concat(LongStream.rangeClosed(-33_000, 33_000), nearPowers).forEach(number -> {
            String line = Wire.line("ok", Value.of(number), new Value.Address(number));

            assertThat(line).isEqualTo("ok " + number + " @" + number);
            assertThat(Wire.number(Wire.parse(line), 1)).isEqualTo(number);
        });
    }

    @Test
    void wordsThatLookAlikeStayApart() {
        assertThat(Wire.parse("REAL16 RXAL16 REAL16"))
                .map(Value::toString)
                .containsExactly("REAL16", "RXAL16", "REAL16");
    }

    @Test
    void aNameMayStartOrEndWithADigit() {
        assertThat(Wire.parse("2INT INTEGER2")).containsExactly(new Value.Sym("2INT"), new Value.Sym("INTEGER2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ok [ 1",
                "ok 1 ]",
                "ok  1",
                "ok \"6",
                "ok #zz",
                "ok @",
                "ok $x",
                "ok 1x2",
                "ok -",
                "ok 9223372036854775808",
                "ok ?"
            })
    void aGarbledLineIsRefused(String line) {
        assertThatIllegalArgumentException().isThrownBy(() -> Wire.parse(line));
    }

    @Test
    void nestingTooDeepForAStackIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Wire.parse("[ ".repeat(100_000) + "] ".repeat(100_000)));
    }

    @Test
    void aFieldThatIsMissingOrNoNumberIsRefused() {
        List<Value> line = Wire.parse("at x");

        assertThatIllegalArgumentException().isThrownBy(() -> Wire.number(line, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Wire.number(line, 2));
        assertThatIllegalArgumentException().isThrownBy(() -> Wire.text(line, 2));
    }
}
