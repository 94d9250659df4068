package dev.loadstone.model.rename;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One name that gives way to another: that of an object, or of a field.
 *
 * @param kind of the object, or of those that have the field
 * @param owners the source or the stores that have the field, with their unions; empty where an object is renamed
 */
public record Rename(ObjectKind kind, Set<Name> owners, Name from, Name to) {

    public Rename {
        owners = Collections.unmodifiableSet(new TreeSet<>(owners));
    }

    public static Rename ofObject(ObjectId object, Name to) {
        return new Rename(object.kind(), Set.of(), object.name(), to);
    }

    /** A union has one field for all members, so the field is renamed in each store that shares it through a union. */
    public static Rename ofField(Model model, ObjectId owner, Name field, Name to) {
        Set<Name> owners = new TreeSet<>(Set.of(owner.name()));
        boolean grown = owner.kind() == ObjectKind.STORE;
        while (grown) {
            grown = false;
            for (StoreDefinition union : model.all(StoreDefinition.class)) {
                List<Name> sharing = sharing(model, union, field);
                if (!Collections.disjoint(sharing, owners)) {
                    grown |= owners.addAll(sharing);
                }
            }
        }
        return new Rename(owner.kind(), owners, field, to);
    }

    /** The union and those of its members that have the field. */
    static List<Name> sharing(Model model, StoreDefinition union, Name field) {
        Stream<Name> members = model.storesBehind(union.name()).stream()
                .filter(member -> Field.find(member.storedFields(), field).isPresent())
                .map(StoreDefinition::name);
        return Stream.concat(Stream.of(union.name()), members).distinct().toList();
    }

    /** For drafts or earlier versions, whose unions may be other ones than the active model's. */
    public Rename within(Model model) {
        Set<Name> all = new TreeSet<>(owners);
        model.all(StoreDefinition.class).stream()
                .filter(union -> !Collections.disjoint(sharing(model, union, from), owners))
                .forEach(union -> all.add(union.name()));
        return new Rename(kind, all, from, to);
    }

    /** The rename of whatever has had the new name before. */
    public Rename makingWay(Name freeName) {
        return new Rename(kind, owners, to, freeName);
    }

    public boolean isOfField() {
        return !owners.isEmpty();
    }

    /** Sources and stores count as one kind, since what names one does not say which it is. */
    public boolean isOfObject(ObjectKind other) {
        return !isOfField() && kind.sharesNamespaceWith(other);
    }

    public Name object(ObjectKind ofKind, Name name) {
        return isOfObject(ofKind) && name.equals(from) ? to : name;
    }

    public ObjectId object(ObjectId id) {
        return new ObjectId(id.kind(), object(id.kind(), id.name()));
    }

    public Name sourceOrStore(Name name) {
        return object(ObjectKind.STORE, name);
    }

    /** The owner goes by the name that it has before the rename. */
    public Name field(Name owner, Name name) {
        return owners.contains(owner) && name.equals(from) ? to : name;
    }

    public List<Name> fields(Name owner, List<Name> names) {
        return names.stream().map(name -> field(owner, name)).toList();
    }

    /** A value of a union's INFOPROV, which is the name of a member. */
    public String member(String value) {
        return isOfObject(ObjectKind.STORE) && value.equals(from.id()) ? to.id() : value;
    }

    /** A row of the owner, as texts by field. */
    public Map<Name, String> row(Name owner, Map<Name, String> row) {
        Map<Name, String> renamed = new LinkedHashMap<>();
        row.forEach((name, text) -> renamed.put(field(owner, name), name.equals(Field.INFOPROV) ? member(text) : text));
        return renamed;
    }

    /** A place in a load from the source to the target, such as {@code rules.COST} or {@code library.TOOLS}. */
    public Place place(Place place, Name source, Name target) {
        List<String> keys = new ArrayList<>(place.keys());
        int index = place.isWithin(Place.GROUPS) ? 2 : 1;
        if (index < keys.size()) {
            boolean ofLibrary = place.isWithin(Place.LIBRARY);
            Name name = ofLibrary ? Name.of(keys.get(index)) : Name.ofId(keys.get(index));
            if (ofLibrary) {
                keys.set(index, object(ObjectKind.LIBRARY, name).toString());
            } else if (place.isRule() || place.isWithin(Place.FILTER)) {
                keys.set(index, field(place.isRule() ? target : source, name).id());
            }
        }
        return new Place(keys);
    }

    /** Such as "the field NETWR of SALES to AMOUNT". */
    @Override
    public String toString() {
        String subject = isOfField()
                ? "field " + from + " of " + owners.stream().map(Name::toString).collect(Collectors.joining(", "))
                : Words.of(kind) + " " + from;
        return "the " + subject + " to " + to;
    }
}
