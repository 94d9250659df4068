package dev.loadstone.abap.rename;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.parse.CodeWord;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An object whose code has some of its {@link Mention}s spelled anew. No edit adds or removes a line. */
record RespelledCode(Definition original, List<Mention> mentions, Map<Mention, String> spellings) {

    static RespelledCode of(Definition definition, Rename rename) {
        Set<Place> formulas = definition instanceof TransformationDefinition transformation
                ? PlacedRule.of(transformation).stream()
                        .filter(rule -> rule.derivation() instanceof Rule.Formula)
                        .map(PlacedRule::where)
                        .collect(Collectors.toSet())
                : Set.of();
        List<CodePart> parts = CodePart.of(definition);
        List<Mention> mentions = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            CodePart part = parts.get(index);
            mentions.addAll(Mention.in(index, part.code(), formulas.contains(part.where()), rename));
        }
        return new RespelledCode(definition, mentions, Map.of());
    }

    RespelledCode with(Mention mention, String spelling) {
        Map<Mention, String> more = new HashMap<>(spellings);
        more.put(mention, spelling);
        return new RespelledCode(original, mentions, more);
    }

    RespelledCode renaming(Collection<Mention> some) {
        Map<Mention, String> more = new HashMap<>(spellings);
        some.forEach(mention -> more.put(mention, mention.renamed()));
        return new RespelledCode(original, mentions, more);
    }

    Definition definition() {
        Definition definition = original;
        List<CodePart> parts = CodePart.of(original);
        for (int part : spellings.keySet().stream().map(Mention::part).collect(Collectors.toSet())) {
            StringBuilder code = new StringBuilder(parts.get(part).code());
            for (Mention mention : mentions.reversed()) {
                String spelling = spellings.get(mention);
                if (mention.part() == part && spelling != null) {
                    code.replace(mention.word().start(), mention.word().end(), spelling);
                }
            }
            definition = new CodePart(parts.get(part).where(), code.toString()).putInto(definition);
        }
        return definition;
    }

    /** The word that the compiler does not know. Its problem stands at the word, or where the word's path begins. */
    Optional<Mention> causeOf(int part, Problem problem) {
        int shift = 0;
        for (Mention mention : mentions) {
            Position at = mention.word().at();
            if (mention.part() != part || at.line() != problem.line()) {
                continue;
            }
            String spelling = spellings.get(mention);
            if (spelling != null) {
                shift += spelling.length() - mention.written().length();
            } else if (at.column() + shift >= problem.column()
                    && mention.word().kind() != CodeWord.Kind.LITERAL
                    && problem.subjects().indexOf(Name.of(mention.written())) == 0) {
                return Optional.of(mention);
            }
        }
        return Optional.empty();
    }
}
