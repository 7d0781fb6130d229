/* field/armv6m */
