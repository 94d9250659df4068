package dev.loadstone.abap.facts;

import static dev.loadstone.abap.facts.SampleLogic.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.model.value.Name;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case in the files is a title, lines of the form {@code # question: answer}, and a transformation's logic. */
class LogicFactsTest {
    static Stream<Arguments> cases() throws IOException {
        List<String> texts = new ArrayList<>();
        for (String file : List.of(
                "code", "selects", "rows", "packages", "signs", "memory", "objects", "areas", "dynamic", "bw")) {
            texts.addAll(List.of(Files.readString(Path.of("src/test/resources/abap/facts", file + ".txt"))
                    .split("(?m)^=== ")));
        }
        return texts.stream().filter(text -> !text.isBlank()).map(text -> Arguments.of((Object[]) text.split("\n", 2)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void theFactsAreExact(String title, String text) {
        LogicFacts facts = SampleLogic.of(text).facts();
        List<String> expected =
                text.lines().filter(line -> line.startsWith("# ")).toList();
        assertThat(expected.stream()
                        .map(line -> line.substring(2, line.indexOf(':')))
                        .map(question -> ("# " + question + ": " + answer(facts, question)).strip())
                        .toList())
                .as(title)
                .isNotEmpty()
                .isEqualTo(expected);
    }

    private static String answer(LogicFacts facts, String question) {
        String[] words = question.split(" ", 2);
        return switch (words[0]) {
            case "combines" -> text(facts.combinesRows());
            case "packages" -> facts.combinesPackages() ? "combined" : "apart";
            case "signs" -> text(facts.notLinear(SampleLogic.NEGATED, SampleLogic.AMOUNTS, SampleLogic.STEADY));
            case "sources" -> text(facts.sourceFieldsOf(names(words[1])));
            case "by-mode" -> text(facts.setByRecordMode());
            case "start" -> text(facts.start());
            case "end" -> text(facts.end());
            case "expert" -> text(facts.expert());
            default -> text(facts.rule(Integer.parseInt(words[1])));
        };
    }

    private static String text(Optional<Obstacle> found) {
        return found.map(obstacle -> obstacle.where() + ":" + obstacle.line() + " " + obstacle.reason())
                .orElse("fine");
    }

    private static String text(Set<Name> names) {
        return names.stream().map(Name::id).sorted().collect(Collectors.joining(" "));
    }

    private static String text(CodeFacts code) {
        return "[" + text(code.reads()) + "] -> [" + text(code.writes()) + "]"
                + (code.lookups().isEmpty() ? "" : " lookups " + text(code.lookups()))
                + (code.testsRecordMode() ? " tests" : "")
                + (code.skipsRows() ? " skips" : "")
                + (code.readsClock() ? " clock" : "");
    }
}
