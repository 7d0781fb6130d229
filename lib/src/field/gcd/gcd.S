/* field/gcd */
