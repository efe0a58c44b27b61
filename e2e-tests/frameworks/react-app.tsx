// A React app that renders whatever props the test gives it. It is type-checked too.
import type { HalfLightElement, HalfLightProps } from "halflight";
import { StrictMode, useRef, useState } from "react";

export function App({ props, heard }: { props: HalfLightProps; heard: string[] }) {
  const view = useRef<HalfLightElement>(null);
  const [changes, setChanges] = useState(0);
  return (
    <StrictMode>
      <half-light
        ref={view}
        hidden
        className="view"
        {...props}
        // A new object at every render, as one written in place is.
        look={props.look && typeof props.look === "object" ? { ...props.look } : props.look}
        onload={(event) => heard.push(`load ${event.detail.parts.join()}`)}
        onprogress={(event) => heard.push(`progress ${event.detail.stage}`)}
        onerror={(event) => heard.push(`error ${event.detail.message}`)}
        onchange={(event) => {
          heard.push(`change ${event.detail.source}`);
          setChanges((count) => count + 1);
        }}
      />
      <output>{changes}</output>
    </StrictMode>
  );
}

export const typed = [
  <half-light preset="alien" src="a.glb" look="a.look.json" controls="full" paused time={2} />,
  <half-light look={{ skin: { glow: 2 } }} paused="" src={null} style={{ height: 200 }} />,
  // @ts-expect-error There is no such preset.
  <half-light preset="none" />,
  // @ts-expect-error A Look's values are typed.
  <half-light look={{ skin: { glow: "much" } }} />,
  // @ts-expect-error React never calls it.
  <half-light onLoad={() => {}} />,
];
