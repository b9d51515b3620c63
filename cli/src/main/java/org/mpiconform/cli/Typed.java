package org.mpiconform.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Spelling;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.SettledQuestion;

/** Questions and readings as people type them. */
final class Typed {
    private Typed() {}

    static Question question(String typed) {
        settled(typed).ifPresent(settled -> {
            throw new BadInput(settled.settlement());
        });
        return Question.withId(typed.strip().toLowerCase(Locale.ROOT)).orElseThrow(() -> {
            String near = Spelling.suggestion(
                    typed, Arrays.stream(Question.values()).map(Question::id).toList());
            return new BadInput("there is no question '" + typed + "'"
                    + (near.isEmpty() ? "; 'mpi-conform list questions' shows them" : near));
        });
    }

    static Reading reading(Question question, String typed) {
        return question.readings().stream()
                .filter(reading -> reading.id().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInput("--reading: " + question.id() + " can be "
                        + question.readings().stream().map(Reading::id).collect(Collectors.joining(" or "))
                        + ", not '" + typed + "'"));
    }

    private static Optional<SettledQuestion> settled(String typed) {
        return SettledQuestion.withId(typed.strip().toLowerCase(Locale.ROOT));
    }

    /** Present if {@code QUESTION=READING} asks for what the text says anyway. */
    static Optional<SettledQuestion> needlessRuling(String typed) {
        String[] sides = typed.split("=", 2);
        return settled(sides[0])
                .filter(settled -> sides.length == 2 && settled.answer().equalsIgnoreCase(sides[1].strip()));
    }

    /** Reads {@code QUESTION=READING}. */
    static Reading ruling(String typed) {
        int sign = typed.indexOf('=');
        if (sign < 0) {
            throw new BadInput("--reading: expected QUESTION=READING, found '" + typed
                    + "'; 'mpi-conform list questions' shows them");
        }
        return reading(question(typed.substring(0, sign)), typed.substring(sign + 1));
    }
}
