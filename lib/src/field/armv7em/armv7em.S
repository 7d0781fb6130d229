/* field/armv7em */
