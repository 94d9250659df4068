package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.Comparator;

public record ObjectId(ObjectKind kind, Name name) implements Comparable<ObjectId> {
    private static final Comparator<ObjectId> ORDER =
            Comparator.comparing(ObjectId::kind).thenComparing(ObjectId::name);

    /** The reverse of {@link #label}, for what a request has stored. */
    public static ObjectId ofLabel(String label) {
        String[] words = label.split(" ", 2);
        return new ObjectId(Words.parse(ObjectKind.class, words[0]), Name.ofId(words[1]));
    }

    /** Its key among the versions that a request ran, such as {@code store SALES}. */
    public String label() {
        return Words.of(kind) + " " + name.id();
    }

    @Override
    public int compareTo(ObjectId other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return Words.of(kind) + " " + name;
    }
}
