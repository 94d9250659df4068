/** The home of modelling: the data flow as a graph, with search, where-used and field lineage. */
package dev.loadstone.app.ui.flow;
