package dev.loadstone.abap.rename;

import dev.loadstone.abap.parse.CodeWord;
import dev.loadstone.abap.parse.CodeWords;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.DraftCode;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Makes all code follow the rename of an area, whose name is that of a class. Replacing a word everywhere by one that
 * no code has keeps every meaning, unless the word is also a name in the model or is used as a value.
 */
record AreaRenamer(Rename rename, Model before) {

    Definition follow(Definition definition) {
        Definition followed = definition;
        for (CodePart part : CodePart.of(definition)) {
            StringBuilder code = new StringBuilder(part.code());
            for (CodeWord word : CodeWords.ofAbap(part.code()).reversed()) {
                String written = textOf(word, part);
                if (word.kind() != CodeWord.Kind.LITERAL && is(written, rename.from())) {
                    boolean lower = written.equals(written.toLowerCase(Locale.ROOT));
                    code.replace(
                            word.start(),
                            word.end(),
                            lower ? rename.to().lowerCase() : rename.to().id());
                }
            }
            if (!part.code().contentEquals(code)) {
                followed = new CodePart(part.where(), code.toString()).putInto(followed);
            }
        }
        return followed;
    }

    List<ObjectProblem> obstaclesIn(Definition definition) {
        List<ObjectProblem> obstacles = new ArrayList<>();
        for (CodePart part : CodePart.of(definition)) {
            CodeWords.ofAbap(part.code()).stream()
                    .flatMap(word -> reasonAgainst(word, part).stream()
                            .map(reason -> ObjectProblem.inCode(
                                    definition.id(), part.where(), word.at().line(), reason)))
                    .findFirst()
                    .ifPresent(obstacles::add);
        }
        return obstacles;
    }

    private Optional<String> reasonAgainst(CodeWord word, CodePart part) {
        String text = textOf(word, part);
        if (word.kind() == CodeWord.Kind.LITERAL) {
            return DraftCode.names(text).contains(rename.from())
                    ? Optional.of("This text names " + rename.from() + ", and would not follow.")
                    : Optional.empty();
        } else if (is(text, rename.to())) {
            return Optional.of("The code uses the name " + rename.to() + " already.");
        } else if (text.equalsIgnoreCase("AREA_NAME")
                && DraftCode.names(part.code()).contains(rename.from())) {
            return Optional.of("AREA_NAME would get another value.");
        }
        return is(text, rename.from()) && namesRowsOrField()
                ? Optional.of(rename.from() + " may also mean a source, store or field here.")
                : Optional.empty();
    }

    private boolean namesRowsOrField() {
        return before.all().stream()
                .filter(object -> object.kind().sharesNamespaceWith(ObjectKind.STORE))
                .anyMatch(holder -> holder.name().equals(rename.from())
                        || Field.names(before.extractedFields(holder.name()).orElse(List.of()))
                                .contains(rename.from()));
    }

    private static boolean is(String word, Name name) {
        return word.equalsIgnoreCase(name.toString());
    }

    private static String textOf(CodeWord word, CodePart part) {
        return part.code().substring(word.start(), word.end());
    }
}
