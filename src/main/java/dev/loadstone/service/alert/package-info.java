/** Tells people, by webhook or mail, of red loads, missed deadlines and loads that bring no rows. */
package dev.loadstone.service.alert;
