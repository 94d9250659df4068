package dev.loadstone.abap.rename;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CheckedCode;
import dev.loadstone.abap.parse.CodeWord;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.rename.Rename;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes one object's code follow a rename. A word gets the new name where the compiler no longer knows the old one, so
 * a variable or another table's column of that name stays. What is still wrong then is tried with other spellings.
 * No result counts until it compiles to the program that the object had before.
 */
final class CodeRenamer {

    private final Rename rename;
    private final Model before;
    private final Definition old;
    private final List<ObjectId> includers;
    private final List<CheckedCode> oldCode;
    private final Set<List<Object>> oldProblems;
    private RespelledCode code;

    /** The further the progress, the less is wrong. */
    private record Fault(ObjectProblem obstacle, int part, int progress) {}

    CodeRenamer(Rename rename, Model before, Definition old, Definition renamed) {
        this.rename = rename;
        this.before = before;
        this.old = old;
        code = RespelledCode.of(renamed, rename);
        includers = code.mentions().isEmpty() ? List.of() : includersOf(old, before);
        oldCode = check(old, before, includers.stream());
        oldProblems = problems(oldCode).map(problem -> identity(old, problem)).collect(Collectors.toSet());
    }

    /** An include has a meaning only in the objects that use it, so it is judged by their programs. */
    private static List<ObjectId> includersOf(Definition object, Model model) {
        if (!(object instanceof LibraryDefinition library && library.include())) {
            return List.of();
        }
        return model.all().stream()
                .filter(user -> AbapCompiler.check(user, model, DtpDefinition.Buffering.OFF).stream()
                        .anyMatch(checked ->
                                checked.program().inclusions().libraries().contains(library.name())))
                .map(Definition::id)
                .toList();
    }

    Definition definition() {
        return code.definition();
    }

    /** Returns whether it has changed anything. The model's other code may not have followed yet. */
    boolean improve(Model after) {
        RespelledCode start = code;
        for (Optional<RespelledCode> next = step(after); next.isPresent(); next = step(after)) {
            code = next.get();
        }
        return !code.equals(start);
    }

    Optional<ObjectProblem> obstacle(Model after) {
        // What is wrong with an include is an obstacle of each object that uses it.
        return includers.isEmpty() ? fault(check(code.definition(), after)).map(Fault::obstacle) : Optional.empty();
    }

    private Optional<RespelledCode> step(Model after) {
        if (code.mentions().isEmpty()) {
            return Optional.empty();
        }
        List<CheckedCode> checked = check(code.definition(), after);
        return withKnownNames(code, checked)
                .or(() -> fault(checked)
                        .flatMap(fault -> alternatives(fault, after)
                                .filter(other -> fault(check(other.definition(), after))
                                        .filter(left -> left.progress() <= fault.progress())
                                        .isEmpty())
                                .findFirst()));
    }

    /** Renames the words that the compiler does not know, if there are any. */
    private Optional<RespelledCode> withKnownNames(RespelledCode spelled, List<CheckedCode> checked) {
        List<Mention> unknown = newProblems(checked).stream()
                .flatMap(problem -> spelled.causeOf(partAt(code.original(), problem.where()), problem).stream())
                .toList();
        return unknown.isEmpty() ? Optional.empty() : Optional.of(spelled.renaming(unknown));
    }

    /** A literal can bring code to light that still has the old name, as that of an exit's branch does. */
    private RespelledCode respelled(Mention mention, String spelling, Model after) {
        RespelledCode other = code.with(mention, spelling);
        return mention.word().kind() == CodeWord.Kind.LITERAL
                ? withKnownNames(other, check(other.definition(), after)).orElse(other)
                : other;
    }

    private Stream<RespelledCode> alternatives(Fault fault, Model after) {
        if (!includers.isEmpty()) {
            return alternativesInInclude();
        }
        int line = fault.obstacle().problem().line();
        Stream<RespelledCode> single = code.mentions().stream()
                .filter(mention ->
                        mention.reachesFar() || (mention.part() == fault.part() && mention.isInStatementAt(line)))
                .flatMap(mention -> mention.spellings().stream().map(spelling -> respelled(mention, spelling, after)));
        // The uses of a macro have one problem, however many of its words are unknown.
        List<Mention> inMacros = code.mentions().stream()
                .filter(mention -> mention.word().kind() == CodeWord.Kind.WORD_IN_MACRO)
                .toList();
        return Stream.concat(single, Stream.of(code.renaming(inMacros))).filter(other -> !other.equals(code));
    }

    /** A fault names the line of the INCLUDE, so any word may be its cause, or several of one statement together. */
    private Stream<RespelledCode> alternativesInInclude() {
        Stream<RespelledCode> single = code.mentions().stream()
                .flatMap(mention -> mention.spellings().stream().map(spelling -> code.with(mention, spelling)));
        Stream<RespelledCode> together = code.mentions().stream()
                .collect(
                        Collectors.groupingBy(mention -> mention.word().firstLine(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(code::renaming);
        return Stream.concat(single, together).filter(other -> !other.equals(code));
    }

    private Optional<Fault> fault(List<CheckedCode> checked) {
        List<Problem> problems = newProblems(checked);
        if (!problems.isEmpty()) {
            Problem first = problems.getFirst();
            int part = partAt(code.original(), first.where());
            Place where = part < 0 ? first.where() : CodePart.of(old).get(part).where();
            return Optional.of(new Fault(
                    ObjectProblem.inCode(old.id(), where, first.line(), "With the new name: " + first.message()),
                    part,
                    -problems.size()));
        }
        ProgramComparison comparison = new ProgramComparison(rename, new NamesAsValues(rename, before, old));
        return comparison.firstDifference(oldCode, checked).map(found -> {
            ObjectProblem obstacle =
                    ObjectProblem.inCode(ownerOf(found.where()), found.where(), found.line(), found.reason());
            return new Fault(obstacle, partAt(old, found.where()), comparison.progress());
        });
    }

    /** A program also holds the libraries that it calls, and the exit of its source. */
    private ObjectId ownerOf(Place where) {
        if (where.equals(Place.EXIT) && old instanceof TransformationDefinition transformation) {
            return new ObjectId(ObjectKind.SOURCE, transformation.source());
        }
        return where.nameBelow(Place.LIBRARY)
                .map(library -> new ObjectId(ObjectKind.LIBRARY, library))
                .orElse(old.id());
    }

    /** A draft may have problems of its own, which it keeps. */
    private List<Problem> newProblems(List<CheckedCode> checked) {
        return problems(checked)
                .filter(problem -> !oldProblems.contains(identity(code.original(), problem)))
                .toList();
    }

    private static List<Object> identity(Definition object, Problem problem) {
        return List.of(
                partAt(object, problem.where()),
                problem.line(),
                problem.code(),
                problem.subjects().stream().limit(1).toList());
    }

    private static int partAt(Definition object, Place where) {
        return CodePart.of(object).stream().map(CodePart::where).toList().indexOf(where);
    }

    private static Stream<Problem> problems(List<CheckedCode> checked) {
        return checked.stream().flatMap(each -> each.problems().stream());
    }

    private List<CheckedCode> check(Definition definition, Model after) {
        return check(definition, after, includers.stream().map(rename::object));
    }

    private static List<CheckedCode> check(Definition definition, Model others, Stream<ObjectId> users) {
        Model model = others.with(List.of(definition));
        return Stream.concat(Stream.of(definition), users.flatMap(user -> model.find(user).stream()))
                .flatMap(object -> AbapCompiler.check(object, model, DtpDefinition.Buffering.OFF).stream())
                .toList();
    }
}
