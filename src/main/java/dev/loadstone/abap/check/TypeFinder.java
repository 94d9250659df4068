package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Place;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a type's name for one statement while it runs. The program's own compilation must not change by then, so a
 * library that the name needs is opened in a new one.
 */
record TypeFinder(Compilation compilation, SourceUnit part, Scope scope, ClassSymbol user) {

    /** The complete type or, if wanted, that of a reference to it. Null if there is none. */
    @Nullable
    Type find(TypeSpec.Named spec, boolean reference) {
        Compilation apart = new Compilation(compilation.model(), List.of(), DtpDefinition.Buffering.OFF);
        Scope own = new Scope(scope);
        CheckContext context =
                new CheckContext(apart, part, new Subprogram("", Place.NONE), own, Variable.Lifetime.CALL);
        String name = spec.name().text();
        ClassSymbol known = compilation
                .classes()
                .known(spec.owner() == null ? name : spec.owner().text());
        if (known != null && spec.owner() != null) {
            ClassMember member = known.members().get(name);
            if (member == null || member.type() == null || !member.owner().shows(member.visibility(), user)) {
                return null;
            }
            own.putType(name, member.type());
            return resolve(
                    context,
                    new TypeSpec.Named(spec.at(), null, spec.name(), spec.components(), null, null),
                    reference);
        } else if (spec.owner() == null && scope.type(name) == null) {
            if (known != null && known.hasType()) {
                return reference && spec.components().isEmpty() ? Reference.to(known.type()) : null;
            }
            Optional.ofNullable(inDictionary(spec)).ifPresent(type -> own.putType(name, type));
        }
        return resolve(context, spec, reference);
    }

    /** The program's own dictionary knows which stores are searched first. */
    private @Nullable Type inDictionary(TypeSpec.Named spec) {
        Dictionary dictionary = compilation.dictionary();
        synchronized (dictionary) {
            try {
                return dictionary.find(spec.name().text(), spec.at());
            } catch (CheckAborted ambiguous) {
                throw AbapException.fatal(
                        Objects.requireNonNull(ambiguous.problem()).message());
            }
        }
    }

    static @Nullable Type resolve(CheckContext context, TypeSpec.Named spec, boolean reference) {
        try {
            Type type = reference
                    ? context.types().reference(spec)
                    : context.types().completeOrReject(spec);
            return type == Generic.UNKNOWN ? null : type;
        } catch (CheckAborted unknown) {
            return null;
        }
    }
}
