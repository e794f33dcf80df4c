cat >Kettle.h <<'END'
/** <title>Kettle</title>
 * <author name="Nobody"></author>
 */
/** Something that can be emptied. */
@protocol Pouring
/** Pours out <var>amount</var> litres. */
- (void) pour: (double)amount;
@end
/** Boils water. See -boil. */
@interface Kettle : NSObject <Pouring>
{
  int degrees; /** The temperature. */
}
/** Returns YES once the water boils. */
- (BOOL) boil;
@end
/** Counts the kettles. */
int KettleCount(void);
END
mkdir out
# Its warnings carry a time and a process number.
autogsdoc -Project Kitchen -DocumentationDirectory out -IgnoreDependencies YES Kettle.h 2>warnings
cat out/Kettle.gsdoc out/Kettle.html
