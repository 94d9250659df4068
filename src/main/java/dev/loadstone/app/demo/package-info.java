/** A small retail model with generated data. It uses the same services as a user, so its figures are real. */
package dev.loadstone.app.demo;
