package dev.loadstone.data.row;

/** Takes the items of a page one by one, so that they need not all be in memory. */
public interface PageSink<T> {
    /** False if the page is full: it has not taken this item, and takes no later one. */
    boolean add(T item);

    /** Forgets the items, because the read starts over. */
    void clear();
}
